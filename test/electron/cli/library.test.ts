import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeSgf } from '../../../core/record/sgf.ts';
import { connect } from '../../../db/connection.ts';
import { backUp } from '../../../db/restore.ts';
import { scratchFolder } from '../../support/backend.ts';
import { CLI_FILE, sakiyomi } from '../../support/command.ts';
import { randomGame, randomSgf, turned } from '../../support/games.ts';
import { gnugo, hasShared, needsGnugo, needsShared, shared } from '../../support/shared.ts';

function setUp() {
  const home = scratchFolder();
  const library = join(home, 'own.db');
  const write = (name: string, text: string) => (writeFileSync(join(home, name), text), join(home, name));
  const run = (...args: string[]) => sakiyomi(home, ['--json', '--library', library, ...args]);
  return { home, library, write, run };
}

describe('import and games', () => {
  test('a refusal is named and ends in status 1, after the rest is imported and can be found', () => {
    const { write, run } = setUp();
    const info = { PB: 'Ann', PW: '井山', DT: '2020-03-04', RE: 'W+Resign' };
    const imported = run(
      'import',
      write('bad.sgf', 'hello'),
      write('good.sgf', randomSgf(1, { info }) + randomSgf(2)),
    );
    expect(imported.status).toBe(1);
    expect(imported.stderr).toMatch(/bad\.sgf: This is not a game record/);
    expect(imported.json()).toMatchObject([
      { games: 2, problems: 0, duplicates: 0, warnings: 0, refused: 1 },
    ]);

    expect(run('games', 'ANN', '山').json()).toMatchObject([
      { id: 1, black: 'Ann', white: '井山', date: '2020-03-04', result: 'W+R', size: 19, moves: 60 },
    ]);
    const like = write('like.sgf', makeSgf([turned(randomGame(2, { moves: 70 }), 5)]));
    expect(run('games', '--like', like, '--move', '30').json()).toMatchObject([
      { id: 2, black: null, date: null },
    ]);
    expect(run('games', '--like', like)).toMatchObject({ status: 0, stdout: '' });
    expect(run('games', '--like', 'nowhere.sgf')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/nowhere\.sgf: There is no such/),
    });
  });

  test('a damaged library is refused in one line, and restore brings it back', () => {
    const { library, write, run } = setUp();
    const game = write('game.sgf', randomSgf(1));
    run('import', game);
    const name = backUp(library, 'manual');
    writeFileSync(library, Buffer.alloc(5000, 7));
    expect(run('import', game)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^sakiyomi: .*own\.db.*\n$/),
    });
    expect(run('restore').json()).toMatchObject([{ name }]);
    expect(run('restore', name).status).toBe(0);
    expect(run('games').json()).toHaveLength(1);
  });
});

describe('an import that does not end well', () => {
  const COUNT = 3500;
  const MOVES = 8;
  const LETTERS = 'abcdefghijklmnopqrs';
  const opening = (game: number) =>
    Array.from(
      { length: MOVES },
      (_, move) => `;${'BW'[move % 2]}[${LETTERS[move]}${LETTERS[Math.floor(game / 19 ** move) % 19]}]`,
    );
  const many = Array.from({ length: COUNT }, (_, game) => `(;C[Game ${game}]${opening(game).join('')})`).join(
    '\n',
  );
  const importing = (library: string, file: string) => [
    CLI_FILE,
    '--json',
    '--library',
    library,
    'import',
    file,
  ];

  /** The number of games, having checked that each is there with all its parts. */
  function wholeGames(library: string) {
    const db = connect(library);
    const value = (sql: string) => db.prepare(sql).pluck().get() as number;
    expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual([
      'ok',
      [],
    ]);
    const games = value('SELECT count(*) FROM games');
    for (const table of ['game_records', 'game_lines', 'game_comments', 'game_sources', 'game_labels']) {
      expect(value(`SELECT count(*) FROM ${table}`), table).toBe(games);
    }
    expect(value('SELECT total(length(entries)) / 8 FROM position_buckets')).toBe(games * (MOVES + 1));
    db.close();
    return games;
  }

  test('killed again and again, it leaves whole games, and a last run finishes it', async () => {
    const { library, write, run } = setUp();
    const file = write('many.sgf', many);
    run('games');
    let games = 0;
    for (const logBytes of [1, 1_000_000]) {
      const child = spawn(process.execPath, importing(library, file), { stdio: 'ignore' });
      const logSize = () => statSync(`${library}-wal`, { throwIfNoEntry: false })?.size ?? 0;
      const killer = setInterval(() => logSize() >= logBytes && child.kill('SIGKILL'), 1);
      await once(child, 'exit');
      clearInterval(killer);
      games = wholeGames(library);
      if (logBytes === 1) expect(games).toBeLessThan(COUNT);
    }
    expect(run('import', file).json()).toMatchObject([{ games: COUNT - games, duplicates: games }]);
    expect(wholeGames(library)).toBe(COUNT);
  });

  test.skipIf(process.platform === 'win32')('out of room, it says so and keeps whole games', () => {
    const { library, write, run } = setUp();
    const file = write('many.sgf', many);
    const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, ...importing(library, file)];
    const { status, stdout, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^sakiyomi: The disk is full.*\n$/m)]);
    const games = wholeGames(library);
    expect(JSON.parse(stdout)).toMatchObject({ games });
    expect(run('import', file).json()).toMatchObject([{ games: COUNT - games }]);
  });

  test('two at once, into a new library, add each game once', async () => {
    const { library, write } = setUp();
    const file = write('many.sgf', many);
    const exits = [1, 2].map(() =>
      once(spawn(process.execPath, importing(library, file), { stdio: 'ignore' }), 'exit'),
    );
    expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0]);
    expect(wholeGames(library)).toBe(COUNT);
  });
});

describe.skipIf(!hasShared)(needsShared('the export of every kind of record'), () => {
  function exported() {
    const { home, run } = setUp();
    run('import', shared('records'));
    const folder = join(home, 'out');
    run('export', folder);
    return { run, folder, games: run('games').json() };
  }

  test('adds nothing when imported, here or elsewhere', () => {
    const { run, folder, games } = exported();
    expect(run('import', folder).json()).toMatchObject([
      { games: 0, problems: 0, duplicates: games.length, enriched: 0, refused: 0 },
    ]);
    const elsewhere = setUp();
    elsewhere.run('import', folder);
    const withoutIds = (rows: { id: number }[]) => rows.map(({ id, ...row }) => JSON.stringify(row)).sort();
    expect(withoutIds(elsewhere.run('games').json())).toEqual(withoutIds(games));
  });

  test.skipIf(!gnugo)(needsGnugo('is accepted by GNU Go, on the boards that it can play on'), () => {
    const { folder, games } = exported();
    const playable = games.filter(({ size }) => size <= 19).map(({ id }) => `-${id}.sgf`);
    const files = readdirSync(folder).filter((name) => playable.some((ending) => name.endsWith(ending)));
    const input = files.map((name) => `loadsgf ${name}\n`).join('');
    const { stdout } = spawnSync(gnugo!, ['--mode', 'gtp'], { cwd: folder, input, encoding: 'utf8' });
    const replies = stdout.trim().split(/\n\n/);
    expect(files.filter((_, index) => !replies[index]?.startsWith('='))).toEqual([]);
    expect(files.length).toBeGreaterThan(50);
  });
});
