export const katagoSchema = `
-- The games that KataGo was asked to review.
CREATE TABLE katago_reviews (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  -- 0 once the user has stopped it.
  wanted INTEGER NOT NULL DEFAULT 1,
  -- The game's revision when it was last finished or refused. No game has revision 0.
  revision INTEGER NOT NULL DEFAULT 0,
  -- The key of the last position when it was last finished, and what it was finished with.
  ending TEXT,
  network TEXT,
  visits INTEGER,
  -- Why KataGo cannot take it, as JSON.
  fault TEXT
) STRICT;

-- The key stands for the rules, the komi and every move up to the position: see core/katago/query.ts.
CREATE TABLE katago_positions (
  game INTEGER NOT NULL REFERENCES katago_reviews ON DELETE CASCADE,
  key TEXT NOT NULL,
  network TEXT NOT NULL,
  visits INTEGER NOT NULL,
  -- The rest of the analysis as JSON, deflated.
  analysis BLOB NOT NULL,
  PRIMARY KEY (game, key)
) STRICT;

CREATE TABLE katago_queue (paused INTEGER NOT NULL) STRICT;
INSERT INTO katago_queue VALUES (0);
`;
