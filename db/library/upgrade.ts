import { basename } from 'node:path';
import { caseless } from '../../core/library/fold.ts';
import type { GameHead } from '../../core/library/game.ts';
import { textReadings } from '../../core/record/read.ts';
import type { Db } from '../connection.ts';
import { setMyName } from './players.ts';
import { prepareGame } from './prepare.ts';
import { HEAD_COLUMNS, originalBytes } from './records.ts';
import { indexShortGame } from './twins.ts';
import { keepVersion } from './versions.ts';

const SCHEMA = `
DROP INDEX games_by_fingerprint;
CREATE INDEX games_by_fingerprint ON games (fingerprint, moves);

-- The games that are too short to be known by their moves alone. Names are folded, and what is unknown is empty.
CREATE TABLE short_games (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  fingerprint INTEGER NOT NULL,
  black TEXT NOT NULL,
  white TEXT NOT NULL,
  date TEXT NOT NULL
) STRICT;
CREATE INDEX short_games_by_date ON short_games (fingerprint, date);
CREATE INDEX short_games_by_black_date ON short_games (fingerprint, black, date);
CREATE INDEX short_games_by_white_date ON short_games (fingerprint, white, date);
CREATE INDEX short_games_by_black_white_date ON short_games (fingerprint, black, white, date);

-- The user's names. SQLite folds case only in ASCII, so my_names now holds each spelling that the games have of them.
CREATE TABLE chosen_names (caseless TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE INDEX labels_by_words ON labels (kind, words);

-- Each record of a watched file as it was last read, as deflated SGF. The game is null once deleted for good.
CREATE TABLE watched_records (
  id INTEGER PRIMARY KEY,
  -- Of the file, or of the entry in a zip.
  path TEXT NOT NULL,
  -- How many readings of the file have not met it.
  age INTEGER NOT NULL,
  record INTEGER NOT NULL,
  original INTEGER REFERENCES originals ON DELETE SET NULL,
  game INTEGER REFERENCES games ON DELETE SET NULL,
  digest BLOB NOT NULL,
  sgf BLOB NOT NULL
) STRICT;
CREATE INDEX watched_records_by_path ON watched_records (path, age, record);
CREATE INDEX watched_records_by_digest ON watched_records (digest, path, age);
CREATE INDEX watched_records_by_original ON watched_records (original);
CREATE INDEX watched_records_by_game ON watched_records (game);
`;

function indexShortGames(db: Db): void {
  const games = db.prepare<[], GameHead & { id: number; fingerprint: number }>(
    `SELECT id, fingerprint, ${HEAD_COLUMNS} FROM games`,
  );
  for (const { id, fingerprint, ...head } of games.all()) indexShortGame(db, id, { fingerprint, head });
}

function foldMyNames(db: Db): void {
  const names = db.prepare<[], string>('SELECT name FROM my_names').pluck().all();
  for (const name of names) setMyName(db, { name, isMine: true });
}

/** Tags that differ only in case become the oldest of them. */
function joinTags(db: Db): void {
  const oldest = new Map<string, number>();
  const tags = db.prepare<[], { id: number; name: string }>(
    `SELECT id, name FROM labels WHERE kind = 'tag' ORDER BY id`,
  );
  for (const { id, name } of tags.all()) {
    const kept = oldest.get(caseless(name));
    if (kept === undefined) oldest.set(caseless(name), id);
    else {
      db.prepare('UPDATE OR REPLACE game_labels SET label = ? WHERE label = ?').run(kept, id);
      db.prepare('DELETE FROM labels WHERE id = ?').run(id);
    }
  }
}

/**
 * A file that was taken before is found again by its name and size, where that is beyond doubt. It is read as UTF-8:
 * words in another encoding then pass for the user's own, and are kept whatever becomes of the file.
 */
function rememberWatchedFiles(db: Db): void {
  const byName = new Map<string, number[]>();
  for (const { id, name } of db
    .prepare<[], { id: number; name: string }>('SELECT id, name FROM originals')
    .all())
    byName.set(name, [...(byName.get(name) ?? []), id]);
  const gameOf = db
    .prepare<[number, number], number>('SELECT game FROM game_sources WHERE original = ? AND record = ?')
    .pluck();
  const sizes = new Map<number, number>();
  const sizeOf = (id: number): number | undefined =>
    sizes.get(id) ?? sizes.set(id, originalBytes(db, id).length).get(id);
  const files = db.prepare<[], { path: string; stamp: string }>(
    'SELECT path, stamp FROM watched_files GROUP BY path',
  );
  for (const { path, stamp } of files.all()) {
    const [original, another] = (byName.get(basename(path)) ?? []).filter(
      (id) => sizeOf(id) === parseInt(stamp),
    );
    if (original === undefined || another !== undefined) continue;
    let record = 0;
    for (const { root } of textReadings(path, originalBytes(db, original).toString())) {
      if (!root) continue;
      const game = gameOf.get(original, record) ?? null;
      keepVersion(db, { path, content: prepareGame(root), game, original, record: record++ });
    }
  }
}

/** The games' part of format 3. */
export function upgradeGames(db: Db): void {
  db.exec(SCHEMA);
  indexShortGames(db);
  foldMyNames(db);
  joinTags(db);
  rememberWatchedFiles(db);
}
