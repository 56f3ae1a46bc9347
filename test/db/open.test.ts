import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backupFolder, BACKUPS_KEPT, keepLocally, listBackups } from '../../db/backups.ts';
import { checkDriver, connect, peek } from '../../db/connection.ts';
import { createGame } from '../../db/library/games.ts';
import { prepareGame } from '../../db/library/prepare.ts';
import { MIGRATIONS, versionOf, type Migration } from '../../db/migrations.ts';
import { openLibrary, openReader, openWriter, writing } from '../../db/open.ts';
import { backUp, restoreBackup, startAfresh } from '../../db/restore.ts';
import { isBackupDue } from '../../electron/backend/storage/handlers.ts';
import { scratchFolder } from '../support/backend.ts';
import { randomGame } from '../support/games.ts';

const PAGE = 4096;

function addGame(file: string, seed: number) {
  const db = openWriter(file);
  writing(db, () => createGame(db, prepareGame(randomGame(seed, { moves: 10 }))));
  db.close();
}

function newLibrary() {
  const file = join(scratchFolder(), 'library.db');
  addGame(file, 1);
  return file;
}

function runSql(file: string, sql: string) {
  const db = connect(file);
  db.exec(sql);
  db.close();
}

const gamesIn = (file: string) => peek(file, (db) => db.prepare('SELECT count(*) FROM games').pluck().get());
const faultOf = (code: string) => expect.objectContaining({ code });

function ruinTable(file: string, name: string) {
  const root = peek(file, (db) =>
    db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(name),
  ) as number;
  writeFileSync(file, readFileSync(file).fill(0xa5, (root - 1) * PAGE, root * PAGE));
}

describe('a library that is refused is never written to', () => {
  test.each<[string, string, (file: string) => void]>([
    ['a text file', 'library.foreign', (file) => writeFileSync(file, 'Dear diary, '.repeat(100))],
    ["another program's database", 'library.foreign', (file) => runSql(file, 'PRAGMA application_id = 0')],
    ['a newer one', 'library.newer', (file) => runSql(file, 'PRAGMA user_version = 999')],
    ['one with a ruined page', 'library.damaged', (file) => ruinTable(file, 'game_records')],
    ['one that is cut short', 'library.damaged', (file) => truncateSync(file, 10 * PAGE)],
  ])('%s', (_, code, spoil) => {
    const file = newLibrary();
    spoil(file);
    const before = readFileSync(file);
    expect(() => openWriter(file)).toThrow(faultOf(code));
    expect(() => openWriter(file)).toThrow(file);
    expect(() => backUp(file, 'daily')).toThrow(faultOf(code));
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('a large one opens unchecked, and is checked before its first write', () => {
    const file = newLibrary();
    runSql(file, `CREATE TABLE large AS SELECT zeroblob(17000000)`);
    ruinTable(file, 'game_records');
    const before = readFileSync(file);
    const db = openWriter(file);
    for (let i = 0; i < 2; i++) {
      expect(() => writing(db, () => db.exec(`INSERT INTO my_names VALUES ('a')`))).toThrow(
        faultOf('library.damaged'),
      );
    }
    db.close();
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test('nor is one that a newer Sakiyomi migrates while it is open', () => {
    const db = openWriter(newLibrary());
    runSql(db.name, 'PRAGMA user_version = 999');
    expect(() => writing(db, () => null)).toThrow(faultOf('library.newer'));
    db.close();
  });
});

describe('opening', () => {
  test('makes the folders, and takes an empty file for a new library', () => {
    const file = join(scratchFolder(), 'a', 'b', 'library.db');
    addGame(file, 1);
    truncateSync(file);
    addGame(file, 2);
    const db = openReader(file);
    expect([versionOf(db), gamesIn(file)]).toEqual([MIGRATIONS.length, 1]);
    db.close();
  });

  test.each([0, 1])('does not take a file of %i bytes for a library unless it may make one', (bytes) => {
    const file = newLibrary();
    truncateSync(file, bytes);
    expect(() => openLibrary(file, false)).toThrow(faultOf('library.empty'));
    expect(readFileSync(file)).toHaveLength(bytes);
  });

  test('keeps a log that has lost its file, and does not read it into a new library', () => {
    const [old, file] = [openWriter(newLibrary()), join(scratchFolder(), 'new.db')];
    writing(old, () => createGame(old, prepareGame(randomGame(2, { moves: 10 }))));
    copyFileSync(`${old.name}-wal`, `${file}-wal`);
    old.close();
    openLibrary(file, true).close();
    expect(readdirSync(dirname(file))).toEqual(['new.db', expect.stringMatching(/damaged-\d+-wal$/)]);
    expect(gamesIn(file)).toBe(0);
  });

  test('says in one line that a place cannot be written', () => {
    const folder = join(scratchFolder(), 'folder');
    mkdirSync(folder);
    const places = [folder, join(newLibrary(), 'library.db')];
    if (process.getuid?.() !== 0) chmodSync(places[places.push(newLibrary()) - 1], 0o444);
    for (const place of places) expect(() => openWriter(place)).toThrow(faultOf('library.unwritable'));
  });

  test('refuses better-sqlite3 13 on Node 20 alone', () => {
    expect(() => checkDriver('13.2.0', '20.20.2')).toThrow(/cannot run on Node 20.*better-sqlite3@12/);
    expect(() => [checkDriver('12.9.0', '20.20.2'), checkDriver('13.2.0', '24.16.0')]).not.toThrow();
  });
});

describe('migrating', () => {
  const addTable: Migration = (db) => db.exec('CREATE TABLE later (x)');

  test('backs up first, and runs once', () => {
    const file = newLibrary();
    for (let i = 0; i < 2; i++) openWriter(file, [...MIGRATIONS, addTable]).close();
    const backups = listBackups(file);
    expect(backups).toMatchObject([{ reason: 'migration' }]);
    expect(peek(join(backupFolder(file), backups[0].name), versionOf)).toBe(MIGRATIONS.length);
    expect([peek(file, versionOf), gamesIn(file)]).toEqual([MIGRATIONS.length + 1, 1]);
  });

  test('leaves the library as it was if a step fails', () => {
    const file = newLibrary();
    expect(() => openWriter(file, [...MIGRATIONS, addTable, addTable])).toThrow(/already exists/);
    expect(peek(file, versionOf)).toBe(MIGRATIONS.length);
    expect(() => runSql(file, 'SELECT * FROM later')).toThrow(/no such table/);
  });
});

describe('backups', () => {
  const day = (number: number) => new Date(Date.UTC(2030, 0, number));

  test('a few of each kind are kept, and one is due a day after the last', () => {
    const file = newLibrary();
    expect(isBackupDue(file)).toBe(true);
    backUp(file, 'manual', day(1));
    for (let number = 2; number < 8; number++) backUp(file, 'daily', day(number));
    expect(listBackups(file).map(({ time }) => time)).toEqual(
      [7, 6, 5, 1].map((number) => day(number).toISOString()),
    );
    expect([7.5, 8].map((days) => isBackupDue(file, day(0).getTime() + days * 864e5))).toEqual([false, true]);
  });

  test('the last made are kept, though the others are dated in the future', () => {
    const file = newLibrary();
    for (let i = 0; i < BACKUPS_KEPT; i++) backUp(file, 'manual', new Date(2999, i));
    const made = [1, 2, 3].map((number) => backUp(file, 'manual', day(number)));
    expect(listBackups(file).map(({ name }) => name)).toEqual(made.reverse());
  });

  test('those of the last format stay, and rotation starts with the migration', () => {
    const file = join(scratchFolder(), 'library.db');
    openWriter(file, MIGRATIONS.slice(0, 2)).close();
    const old = backUp(file, 'daily', day(1));
    addGame(file, 1);
    const made = [2, 3, 4, 5].map((number) => backUp(file, 'daily', day(number)));
    const daily = listBackups(file).filter(({ reason }) => reason === 'daily');
    expect(daily.map(({ name }) => name).reverse()).toEqual([old, ...made.slice(1)]);
  });

  test('four restores in a row keep the history that the first one left', async () => {
    const file = newLibrary();
    const backup = join(backupFolder(file), backUp(file, 'manual'));
    addGame(file, 2);
    for (let i = 0; i < 4; i++) await restoreBackup(file, backup);
    expect(listBackups(file).map(({ path }) => gamesIn(path))).toContain(2);
  });

  test('whatever was once backed up stays, here and on the local disk, however the library is replaced', async () => {
    const notesIn = (path: string) => peek(path, (db) => db.prepare('SELECT name FROM marks').pluck().all());
    const step = fc.constantFrom('back up', 'back up', 'back up', 'restore', 'lose', 'afresh', 'stale');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(step, fc.nat()), { minLength: 14, maxLength: 14 }),
        async (steps) => {
          const [file, local] = [newLibrary(), scratchFolder()];
          const note = (name: string) =>
            runSql(file, `CREATE TABLE IF NOT EXISTS marks (name); INSERT INTO marks VALUES ('${name}')`);
          const owed = new Set();
          note('first');
          backUp(file, 'daily', day(0));
          for (const [index, [what, choice]] of steps.entries()) {
            const backups = listBackups(file);
            const { path } = backups[choice % backups.length];
            note(`note ${index}`);
            if (what !== 'lose' && what !== 'stale') for (const name of notesIn(file)) owed.add(name);
            if (what === 'back up') backUp(file, 'daily', day(1 + (choice % 100) * 20 + index));
            else if (what === 'restore') await restoreBackup(file, path);
            else if (what === 'afresh') startAfresh(file);
            else {
              for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
              if (what === 'stale') copyFileSync(path, file);
              openWriter(file).close();
            }
            keepLocally(file, local);
          }
          for (const folder of [backupFolder(file), local]) {
            const kept = new Set(readdirSync(folder).flatMap((name) => notesIn(join(folder, name))));
            expect([...owed].filter((name) => !kept.has(name))).toEqual([]);
          }
        },
      ),
      { numRuns: 4 },
    );
  });

  test('a restore leaves no draft, and clears those of one that was killed', async () => {
    const file = newLibrary();
    const backup = join(backupFolder(file), backUp(file, 'manual'));
    const { pid } = spawnSync(process.execPath, ['-v']);
    const dead = [`.restoring-${pid}`, `.restoring-${pid}-wal`, `.${pid}-0.part`];
    const others = [`${basename(file)}.${process.ppid}-0.part`, `film.${pid}.part`];
    for (const name of [...dead.map((end) => basename(file) + end), ...others])
      writeFileSync(join(dirname(file), name), 'x');
    await restoreBackup(file, backup);
    expect(readdirSync(dirname(file)).sort()).toEqual([...others, 'library.db', 'library.db.backups'].sort());
  });

  test('restoring can be undone, and reaches an open connection', async () => {
    const file = newLibrary();
    const oldest = backUp(file, 'manual', new Date(0));
    addGame(file, 2);
    const other = openReader(file);
    expect(await restoreBackup(file, join(backupFolder(file), oldest))).toBeNull();
    expect(other.prepare('SELECT count(*) FROM games').pluck().get()).toBe(1);
    other.close();
    await restoreBackup(file, join(backupFolder(file), listBackups(file)[0].name));
    expect(gamesIn(file)).toBe(2);
  });

  test('a damaged library is set aside untouched, and a bad backup is refused', async () => {
    const file = newLibrary();
    const backup = join(backupFolder(file), backUp(file, 'manual'));
    ruinTable(file, 'games');
    const ruined = readFileSync(file);
    const aside = await restoreBackup(file, backup);
    expect(readFileSync(aside!).equals(ruined)).toBe(true);
    for (const bad of [aside!, `${file}.missing`]) {
      await expect(restoreBackup(file, bad)).rejects.toMatchObject({ code: 'library.badBackup' });
    }
    expect([gamesIn(file), existsSync(`${file}.missing`)]).toEqual([1, false]);
  });
});
