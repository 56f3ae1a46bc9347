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

/**
 * A finding may be an estimate, or otherwise no drill. Its `posed` is then null, and `problem` is only its id.
 * The findings of earlier scans were all proved, and stand until their games are scanned again.
 */
export const addEstimates = `
DROP VIEW live_findings;
ALTER TABLE findings RENAME COLUMN posed TO always_posed;
ALTER TABLE findings ADD COLUMN posed TEXT;
ALTER TABLE findings ADD COLUMN cause TEXT NOT NULL DEFAULT 'weakGroups';
UPDATE findings SET
  posed = always_posed,
  cause = CASE WHEN details ->> 'miss' IN ('capture', 'doubleAtari') THEN 'captures'
    WHEN details ->> 'miss' IN ('vainLadder', 'brokenLadder') THEN 'ladders' ELSE cause END,
  details = json_set(json_remove(details, '$.miss'),
    '$.kind', CASE details ->> 'miss' WHEN 'capture' THEN 'captureMissed' WHEN 'escape' THEN 'stonesLost'
      WHEN 'doubleAtari' THEN 'doubleAtariMissed' ELSE details ->> 'miss' END,
    '$.proved', json('true'),
    '$.question', json_object('position', always_posed -> 'position', 'toPlay', always_posed -> 'toPlay',
      'targets', always_posed -> 'targets'));
ALTER TABLE findings DROP COLUMN always_posed;
DROP INDEX findings_by_game;
CREATE INDEX findings_by_game ON findings (game, colour, stake, move, cause, problem);
CREATE INDEX findings_posed ON findings (problem, game, move, colour, stake, player) WHERE posed IS NOT NULL;

-- The findings that are problems now. \`game\` is null if the game is in the trash or gone.
CREATE VIEW live_findings (id, problem, game, move, colour, stake, own) AS
  SELECT findings.id, problem, games.id, move, colour, stake, coalesce(player IN my_names, 0)
  FROM findings LEFT JOIN games ON games.id = game AND NOT trashed
  WHERE posed IS NOT NULL AND problem NOT IN dismissals
    AND (games.id IS NOT NULL OR problem IN (SELECT problem FROM attempts));

-- Each game's mistakes that stand, estimates too. A count, a sum or a maximum for a game reads only the index.
CREATE VIEW mistakes (game, colour, stake, move, cause) AS
  SELECT game, colour, stake, move, cause FROM findings WHERE game IS NOT NULL AND problem NOT IN dismissals;
`;
