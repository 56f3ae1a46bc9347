import { chmodSync, existsSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backupFolder, BACKUPS_KEPT, listBackups, makeBackup } from '../../db/backups.ts';
import { checkDriver, connect, peek } from '../../db/connection.ts';
import { createGame } from '../../db/library/games.ts';
import { prepareGame } from '../../db/library/prepare.ts';
import { MIGRATIONS, versionOf, type Migration } from '../../db/migrations.ts';
import { openReader, openWriter, writing } from '../../db/open.ts';
import { backUp, restoreBackup } from '../../db/restore.ts';
import { isBackupDue } from '../../electron/backend/library/backups.ts';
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
    peek(file, (db) => {
      makeBackup(db, 'migration', day(1));
      for (let number = 2; number < 8; number++) makeBackup(db, 'daily', day(number));
    });
    expect(listBackups(file).map(({ time }) => time)).toEqual(
      [7, 6, 5, 1].map((number) => day(number).toISOString()),
    );
    expect([7.5, 8].map((days) => isBackupDue(file, day(0).getTime() + days * 864e5))).toEqual([false, true]);
  });

  test('a new one is kept, though the others are dated in the future', () => {
    const file = newLibrary();
    for (let i = 0; i < BACKUPS_KEPT; i++) peek(file, (db) => makeBackup(db, 'manual', new Date(2999, i)));
    const made = backUp(file, 'manual');
    expect(
      listBackups(file)
        .map(({ name }) => name === made)
        .indexOf(true),
    ).toBe(BACKUPS_KEPT - 1);
  });

  test('restoring can be undone, even from the oldest backup, and reaches an open connection', async () => {
    const file = newLibrary();
    const [oldest] = Array.from({ length: BACKUPS_KEPT }, (_, i) =>
      peek(file, (db) => makeBackup(db, 'restore', new Date(i))),
    );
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
