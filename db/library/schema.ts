/**
 * `games` stays narrow, because a search scans it; what is bulky has a table of its own. Ids are never
 * reused, so a stale reference finds nothing rather than another game.
 */
export const librarySchema = `
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  trashed INTEGER NOT NULL DEFAULT 0,
  -- Players, event and place, folded for searching.
  words TEXT NOT NULL,
  favourite INTEGER NOT NULL DEFAULT 0,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  handicap INTEGER NOT NULL,
  -- 1 for Black, -1 for White, 0 for a draw.
  winner INTEGER,
  -- ISO, possibly without its day or month.
  date TEXT,
  black TEXT COLLATE NOCASE,
  white TEXT COLLATE NOCASE,
  black_rank TEXT,
  white_rank TEXT,
  event TEXT COLLATE NOCASE,
  result TEXT,
  komi REAL,
  moves INTEGER NOT NULL,
  -- Of the main line, whichever way the board is turned.
  fingerprint INTEGER NOT NULL,
  -- Rises whenever the record changes.
  revision INTEGER NOT NULL DEFAULT 1,
  -- Milliseconds since 1970.
  added_at INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_fingerprint ON games (fingerprint, black);
CREATE INDEX games_by_date ON games (date);
CREATE INDEX games_by_black ON games (black, trashed);
CREATE INDEX games_by_white ON games (white, trashed);
CREATE INDEX games_by_event ON games (event);
CREATE INDEX games_by_result ON games (result);
CREATE INDEX games_by_moves ON games (moves);
CREATE INDEX games_in_trash ON games (id) WHERE trashed;

-- The whole record as UTF-8 SGF, deflated.
CREATE TABLE game_records (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  sgf BLOB NOT NULL
) STRICT;

-- The main line, packed as core/library/line.ts describes.
CREATE TABLE game_lines (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  line BLOB NOT NULL
) STRICT;

-- The comments of the games that have any, folded for searching.
CREATE TABLE game_comments (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  words TEXT NOT NULL
) STRICT;

-- Every position of every main line, packed as db/library/positions.ts describes.
CREATE TABLE position_buckets (
  id INTEGER PRIMARY KEY,
  entries BLOB NOT NULL
) STRICT;

-- Each imported file. The digest is the start of its SHA-256.
CREATE TABLE originals (
  id INTEGER PRIMARY KEY,
  digest BLOB NOT NULL UNIQUE,
  name TEXT NOT NULL
) STRICT;

-- A file's bytes as they came, in parts that count from 0 and are each deflated.
CREATE TABLE original_parts (
  original INTEGER NOT NULL REFERENCES originals ON DELETE CASCADE,
  part INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  PRIMARY KEY (original, part)
) STRICT;

-- The files that a game was found in. Both the record in the file and the rank count from 0.
CREATE TABLE game_sources (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  original INTEGER NOT NULL REFERENCES originals,
  record INTEGER NOT NULL,
  rank INTEGER NOT NULL,
  PRIMARY KEY (game, original, record)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_sources_by_original ON game_sources (original, record);

CREATE TABLE labels (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('tag', 'collection')),
  name TEXT NOT NULL,
  words TEXT NOT NULL,
  UNIQUE (kind, name)
) STRICT;

CREATE TABLE game_labels (
  label INTEGER NOT NULL REFERENCES labels ON DELETE CASCADE,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (label, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_labels_by_game ON game_labels (game);

CREATE TABLE my_names (name TEXT PRIMARY KEY COLLATE NOCASE) STRICT, WITHOUT ROWID;

-- The user's games outside the trash, with the colour played. A game against oneself has two rows.
CREATE VIEW my_games (game, colour) AS
  SELECT id, 1 FROM games WHERE black IN my_names AND NOT trashed
  UNION ALL
  SELECT id, -1 FROM games WHERE white IN my_names AND NOT trashed;

CREATE TABLE watched_folders (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  path TEXT NOT NULL UNIQUE
) STRICT;

-- The files already taken from a watched folder. The stamp is a file's size and time of change.
CREATE TABLE watched_files (
  folder INTEGER NOT NULL REFERENCES watched_folders ON DELETE CASCADE,
  path TEXT NOT NULL,
  stamp TEXT NOT NULL,
  PRIMARY KEY (folder, path)
) STRICT, WITHOUT ROWID;
`;
