/** A finding outlives its game while the student has a history with its problem. */
export const findingsSchema = `
CREATE TABLE scans (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  -- The game's revision when it was scanned.
  revision INTEGER NOT NULL,
  black_moves INTEGER NOT NULL,
  white_moves INTEGER NOT NULL
) STRICT;

CREATE TABLE findings (
  id INTEGER PRIMARY KEY,
  game INTEGER REFERENCES games ON DELETE SET NULL,
  move INTEGER NOT NULL,
  colour INTEGER NOT NULL,
  stake INTEGER NOT NULL,
  -- The name of the side that made the mistake.
  player TEXT COLLATE NOCASE,
  problem TEXT NOT NULL,
  -- The rest of the finding, and its whole problem, as JSON. The problem is copied to \`problems\` while it stands.
  details TEXT NOT NULL,
  posed TEXT NOT NULL
) STRICT;
CREATE INDEX findings_by_game ON findings (game, colour);
CREATE INDEX findings_by_problem ON findings (problem, game, move, colour, stake, player);

-- "Not a mistake". It goes by the problem, so that it holds when a game is scanned again.
CREATE TABLE dismissals (problem TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The findings that are problems now. \`game\` is null if the game is in the trash or gone.
CREATE VIEW live_findings (id, problem, game, move, colour, stake, own) AS
  SELECT findings.id, problem, games.id, move, colour, stake, coalesce(player IN my_names, 0)
  FROM findings LEFT JOIN games ON games.id = game AND NOT trashed
  WHERE problem NOT IN dismissals
    AND (games.id IS NOT NULL OR problem IN (SELECT problem FROM attempts));

CREATE TABLE scan_state (
  paused INTEGER NOT NULL,
  -- The user has asked for every game up to this id.
  through INTEGER NOT NULL
) STRICT;
INSERT INTO scan_state VALUES (0, 0);
`;

/** For a change of the rules. No game has revision 0, so each is scanned again, and keeps its findings till then. */
export const outdateScans = 'UPDATE scans SET revision = 0';
