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
  -- The stones, targets, answers and line, as db/problems/rows.ts describes.
  body TEXT NOT NULL,
  -- An imported problem's own lines, as SGF.
  key TEXT
) STRICT;
CREATE INDEX problems_in_order ON problems (source, rank, category, level, answered, id);

-- One row: the version of the pack that the library has taken.
CREATE TABLE problem_pack (version TEXT NOT NULL) STRICT;
`;
