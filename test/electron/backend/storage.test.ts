import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { claimFolder } from '../../../db/claim.ts';
import { MIGRATIONS } from '../../../db/migrations.ts';
import { openWriter } from '../../../db/open.ts';
import type { Backend } from '../../../electron/backend/backend.ts';
import { openBackend, scratchFolder } from '../../support/backend.ts';
import { CLI_FILE, sakiyomi } from '../../support/command.ts';

const libraryIn = (folder: string) => join(folder, 'library.sqlite');
const add = (backend: Backend, black: string, point = 'ee') =>
  backend.call('library.create', { sgf: `(;SZ[9]PB[${black}];B[${point}])` });
const moveTo = (backend: Backend, folder: string, ifOccupied?: 'open' | 'replace') =>
  backend.call('app.moveLibrary', { folder: backend.handles.issue(folder), ifOccupied });
const troubleOf = async (backend: Backend) => (await backend.call('app.info')).trouble;

async function players(backend: Backend) {
  const ids = await backend.call('library.ids', { query: { sort: 'added' } });
  return (await backend.call('library.rows', { ids })).map(({ black }) => black).sort();
}

/** A closed library with Ann's game and a backup, moved to a drive if asked. */
async function setUp({ isMoved = false } = {}) {
  const [home, drive] = [scratchFolder(), join(scratchFolder(), 'drive')];
  mkdirSync(drive);
  const backend = openBackend({ folder: home });
  await add(backend, 'Ann');
  if (isMoved) await moveTo(backend, drive);
  await backend.call('library.backUp');
  await backend.close();
  return { home, drive, file: libraryIn(isMoved ? drive : home) };
}

async function start(home: string) {
  const backend = openBackend({ folder: home });
  return { backend, code: (await backend.start())?.code };
}

describe('a library that is not as it was left', () => {
  test.each<[string, string, boolean, (places: Awaited<ReturnType<typeof setUp>>) => void]>([
    ['an unplugged drive', 'library.missing', true, ({ drive }) => rmSync(drive, { recursive: true })],
    ['a deleted file', 'library.missing', false, ({ file }) => rmSync(file)],
    ['a file of no bytes', 'library.empty', true, ({ file }) => truncateSync(file)],
    [
      'damaged settings',
      'settings.damaged',
      true,
      ({ home }) => truncateSync(join(home, 'settings.json'), 9),
    ],
    ['deleted settings', 'library.missing', true, ({ home }) => rmSync(join(home, 'settings.json'))],
  ])('%s stops the command and the app, and a backup gets past it', async (_, expected, isMoved, spoil) => {
    const places = await setUp({ isMoved });
    spoil(places);
    const files = () =>
      [places.home, dirname(places.drive)]
        .flatMap((folder) => readdirSync(folder, { recursive: true }))
        .filter((name) => name !== 'sakiyomi.log');
    const before = files();
    expect(sakiyomi(places.home, ['games'])).toMatchObject({ status: 1, stdout: '' });
    const { backend, code } = await start(places.home);
    await backend.call('app.recover', { how: 'retry' });
    expect([code, (await troubleOf(backend))?.fault.code]).toEqual([expected, expected]);
    expect(files()).toEqual(before);

    const { backups } = await backend.call('library.backups');
    await backend.call('app.recover', { how: 'restore', name: backups[0].name });
    expect([await troubleOf(backend), await players(backend)]).toEqual([null, ['Ann']]);
    expect(await backend.call('problems.find', {})).not.toEqual([]);
    expect(sakiyomi(places.home, ['games', '--json']).json()).toMatchObject([{ black: 'Ann' }]);
  });

  test('can be restored when its damage shows only at the first write', async () => {
    const { home, file } = await setUp();
    const db = openWriter(file);
    db.exec('CREATE TABLE large AS SELECT zeroblob(17000000)');
    const page = db.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'large'`).pluck().get();
    db.close();
    writeFileSync(file, readFileSync(file).fill(0xa5, (page - 1) * 4096, page * 4096));
    const { backend, code } = await start(home);
    const [{ name }] = (await backend.call('library.backups')).backups;
    await backend.call('app.recover', { how: 'restore', name });
    expect([code, await troubleOf(backend)]).toEqual(['library.damaged', null]);
  });

  test('is tried again when its drive is back, or located where it now is', async () => {
    const { home, drive } = await setUp({ isMoved: true });
    renameSync(drive, `${drive}2`);
    const { backend } = await start(home);
    const locate = (path: string) =>
      backend.call('app.recover', { how: 'locate', folder: backend.handles.issue(path) });
    await expect(locate(scratchFolder())).rejects.toMatchObject({ code: 'library.notHere' });
    await locate(`${drive}2`);
    expect(await players(backend)).toEqual(['Ann']);
    await backend.close();

    renameSync(`${drive}2`, drive);
    const next = (await start(home)).backend;
    renameSync(drive, `${drive}2`);
    await next.call('app.recover', { how: 'retry' });
    expect(await players(next)).toEqual(['Ann']);
  });

  test('gives way to a new one only when asked, whose backups never push out the old', async () => {
    const { home, file } = await setUp();
    truncateSync(file);
    const { backend } = await start(home);
    const [old] = (await backend.call('library.backups')).backups;
    await backend.call('app.recover', { how: 'new' });
    expect(await players(backend)).not.toContain('Ann');
    for (let i = 0; i < 4; i++) await backend.call('library.backUp');
    await backend.call('library.restore', { name: old.name });
    expect(await players(backend)).toEqual(['Ann']);
  });

  test.each(['', '[]', '{ "library": 7 }'])(
    'settings of %j are kept, and the usual library is offered',
    async (text) => {
      const { home, file } = await setUp();
      writeFileSync(join(home, 'settings.json'), text);
      const { backend } = await start(home);
      await expect(backend.call('settings.set', { sound: false })).rejects.toMatchObject({
        code: 'settings.damaged',
      });
      expect((await troubleOf(backend))?.usual?.path).toBe(file);
      await backend.call('app.recover', { how: 'usual' });
      expect(await players(backend)).toEqual(['Ann']);
      const kept = readdirSync(home).filter((name) => name.startsWith('settings.json.damaged'));
      expect(kept.map((name) => readFileSync(join(home, name), 'utf8')).join('')).toBe(text);
    },
  );

  test('--library makes a library, whatever the settings, but not over an emptied one', async () => {
    const { home, file } = await setUp();
    writeFileSync(join(home, 'settings.json'), '{');
    writeFileSync(join(home, 'blank'), '');
    truncateSync(file);
    const statuses = [join(home, 'a', 'new.db'), join(home, 'blank'), file].map(
      (library) => sakiyomi(home, ['games', '--library', library]).status,
    );
    expect(statuses).toEqual([0, 0, 1]);
  });

  test.skipIf(process.platform === 'win32')(
    'is not written to once it is deleted under the app',
    async () => {
      const { home, file } = await setUp();
      const { backend } = await start(home);
      rmSync(file);
      await expect(add(backend, 'Bo', 'aa')).rejects.toMatchObject({ code: 'library.missing' });
      await expect.poll(() => troubleOf(backend), { timeout: 60_000 }).not.toBeNull();
    },
  );
});

describe('moving the library', () => {
  test('takes its backups along, and there and back again loses nothing', async () => {
    const { home, drive } = await setUp();
    const backend = openBackend({ folder: home });
    const [made] = (await backend.call('library.backups')).backups;
    expect(await moveTo(backend, drive)).toEqual({ outcome: 'moved' });
    expect((await backend.call('library.backups')).backups).toContainEqual(made);
    await add(backend, 'Bo', 'aa');
    expect(sakiyomi(home, ['games', '--json']).json()).toHaveLength(2);
    expect(await moveTo(backend, drive)).toEqual({ outcome: 'unchanged' });
    expect(await moveTo(backend, home)).toEqual({ outcome: 'moved' });
    expect([await players(backend), existsSync(libraryIn(drive))]).toEqual([['Ann', 'Bo'], false]);
  });

  test('asks about a library that is there already, and keeps both', async () => {
    const { home, drive } = await setUp({ isMoved: true });
    const stale = openBackend({ library: libraryIn(home) });
    await add(stale, 'Stale');
    await stale.close();
    const backend = openBackend({ folder: home });
    expect(await moveTo(backend, home)).toMatchObject({
      outcome: 'occupied',
      found: { path: libraryIn(home) },
    });
    await moveTo(backend, home, 'open');
    expect(await players(backend)).toEqual(['Stale']);
    await moveTo(backend, drive, 'open');
    await moveTo(backend, home, 'replace');
    expect(await players(backend)).toEqual(['Ann']);
    const { backups } = await backend.call('library.backups');
    await backend.call(
      'library.restore',
      backups.find(({ reason }) => reason === 'replaced')!,
    );
    expect(await players(backend)).toEqual(['Stale']);
  });

  test('neither adopts a file that is not ours, nor goes on while another program has the library', async () => {
    const { home, drive, file } = await setUp();
    const backend = openBackend({ folder: home });
    writeFileSync(libraryIn(drive), 'somebody else’s file, of some length');
    await expect(moveTo(backend, drive, 'open')).rejects.toThrow('not a Sakiyomi library');
    expect(readFileSync(libraryIn(drive), 'utf8')).toBe('somebody else’s file, of some length');
    const other = openWriter(file);
    await expect(moveTo(backend, scratchFolder())).rejects.toMatchObject({ code: 'library-in-use' });
    other.close();
    expect([(await backend.call('app.info')).library, await players(backend)]).toEqual([file, ['Ann']]);
  });
});

describe('a library in a shared folder', () => {
  test('is refused while another computer has it open, unless the user takes it over', async () => {
    const { home, file } = await setUp({ isMoved: true });
    expect(existsSync(claimFolder(file))).toBe(false);
    const first = (await start(home)).backend;
    const [claim] = readdirSync(claimFolder(file));
    expect(sakiyomi(home, ['games']).status).toBe(0);

    writeFileSync(join(claimFolder(file), claim.replace(/@.*/, '@other-laptop')), '');
    await expect(add(first, 'Bo', 'aa')).rejects.toMatchObject({ code: 'library.elsewhere' });
    const [{ name }] = (await first.call('library.backups')).backups;
    await first.close();
    for (const args of [['games'], ['restore', name]]) {
      expect(sakiyomi(home, args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('other-laptop'),
      });
    }
    const { backend, code } = await start(home);
    await backend.call('app.recover', { how: 'takeOver' });
    expect([code, await players(backend)]).toEqual(['library.elsewhere', ['Ann']]);
  });
});

describe.skipIf(process.platform === 'win32')('a read-only library', () => {
  /** Root may write anywhere, unless it gives that up. */
  const limited = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

  function readOnly(file: string) {
    const [home, temporary] = [scratchFolder(), scratchFolder()];
    chmodSync(file, 0o444);
    chmodSync(dirname(file), 0o555);
    onTestFinished(() => chmodSync(dirname(file), 0o755));
    const [program, ...first] = [...limited, process.execPath, CLI_FILE, '--library', file];
    const env = { ...process.env, SAKIYOMI_HOME: home, TMPDIR: temporary };
    return {
      home,
      temporary,
      run: (...args: string[]) => spawnSync(program, [...first, ...args], { env, encoding: 'utf8' }),
    };
  }

  test('is listed and exported, and refuses an import', async () => {
    const { file } = await setUp({ isMoved: true });
    const before = readFileSync(file);
    const { home, temporary, run } = readOnly(file);
    expect(run('games')).toMatchObject({ status: 0, stdout: expect.stringContaining('Ann') });
    expect(run('export', join(home, 'out')).status).toBe(0);
    expect(readdirSync(join(home, 'out'))).toHaveLength(1);
    writeFileSync(join(home, 'new.sgf'), '(;SZ[9];B[aa];W[bb])');
    expect(run('import', join(home, 'new.sgf'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`${file} cannot be written`),
    });
    expect([readFileSync(file).equals(before), readdirSync(temporary)]).toEqual([true, []]);
  });

  test('of an older format is read without being migrated', () => {
    const file = libraryIn(scratchFolder());
    openWriter(file, MIGRATIONS.slice(0, 2)).close();
    const { status, stdout } = readOnly(file).run('problems', '--level', '1');
    expect([status, stdout !== '', readdirSync(dirname(file))]).toEqual([0, true, ['library.sqlite']]);
  });
});

test('closing finishes a save that was asked for, though its page is gone', async () => {
  const folder = scratchFolder();
  const backend = openBackend({ folder });
  const page = backend.connect(() => null);
  page.receive({ type: 'ask', id: '1', name: 'library.create', input: { sgf: '(;PB[Last];B[ee])' } });
  page.close();
  await backend.close();
  expect(await players(openBackend({ folder }))).toEqual(['Last']);
});
