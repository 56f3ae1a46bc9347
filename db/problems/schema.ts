/** Every problem, whatever its source. The student's history refers to ids, and outlives a row here. */
export const problemsSchema = `
CREATE TABLE problems (
  id TEXT NOT NULL UNIQUE,
  source TEXT NOT NULL CHECK (source IN ('pack', 'mine', 'imported', 'own')),
  -- The order within a source.
  rank INTEGER NOT NULL,
  category TEXT,
  level INTEGER NOT NULL,
  goal TEXT NOT NULL,
  -- 0 for an imported position that came with no answer, which cannot be drilled.
  answered INTEGER NOT NULL,
  title TEXT,
  collection TEXT,
  -- The stones, targets, answers and line, as db/problems/store.ts describes.
  body TEXT NOT NULL,
  -- An imported problem's own lines, as SGF.
  key TEXT
) STRICT;
CREATE INDEX problems_in_order ON problems (source, rank, category, level, answered, id);

-- One row: the version of the pack that the library has taken.
CREATE TABLE problem_pack (version TEXT NOT NULL) STRICT;
`;

/**
 * `setup` is the id of an imported problem's stones, by which its copies are found. It is null until today's rules
 * have read the problem's key. `id` stays as it is even if they find another question, since the history is under it.
 */
export const addProblemSetups = `
ALTER TABLE problems ADD COLUMN setup TEXT;
CREATE INDEX problems_by_setup ON problems (setup) WHERE source = 'imported';
-- The files of problems that an earlier release read, and today's rules have not.
CREATE TABLE unread_originals (original INTEGER PRIMARY KEY REFERENCES originals ON DELETE CASCADE) STRICT;
INSERT INTO unread_originals SELECT id FROM originals WHERE id NOT IN (SELECT original FROM game_sources);
UPDATE findings SET posed = json_set(posed, '$.judge', 'search', '$.key', NULL);
`;

/** Whether the reader has heard an imported problem's key. Until then the key alone judges. */
export const addProblemChecks = `
ALTER TABLE problems ADD COLUMN checked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX problems_unchecked ON problems (rank) WHERE source = 'imported' AND NOT checked;
`;
