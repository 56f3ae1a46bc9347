/**
 * `attempts` is the log, and the only truth. `study_results` and `study_ratings` are worked out from it, and can be
 * made again. Nothing here refers to `problems`, so deleting a game or a problem leaves the history whole.
 */
export const studySchema = `
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY,
  showing TEXT NOT NULL,
  step INTEGER NOT NULL,
  try_number INTEGER NOT NULL,
  sitting TEXT NOT NULL,
  set_name TEXT NOT NULL,
  problem TEXT NOT NULL,
  category TEXT,
  level INTEGER NOT NULL,
  mine INTEGER NOT NULL,
  symmetry INTEGER NOT NULL,
  swap_colours INTEGER NOT NULL,
  unmarked INTEGER NOT NULL,
  blind INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  moves TEXT NOT NULL, -- vertices, between spaces
  hints INTEGER NOT NULL,
  duration_ms INTEGER NOT NULL,
  at INTEGER NOT NULL, -- milliseconds since 1970 in UTC
  utc_offset INTEGER NOT NULL, -- minutes east of UTC
  plan_day INTEGER NOT NULL, -- the day that the schedule was on, which never goes back
  UNIQUE (showing, step)
) STRICT;

CREATE INDEX attempts_by_problem ON attempts (problem);
CREATE INDEX attempts_in_rush ON attempts (sitting) WHERE set_name = 'rush';

CREATE TRIGGER attempts_never_change BEFORE UPDATE ON attempts
BEGIN SELECT RAISE(ABORT, 'The log of attempts is append-only'); END;

CREATE TRIGGER attempts_never_go BEFORE DELETE ON attempts
BEGIN SELECT RAISE(ABORT, 'The log of attempts is append-only'); END;

-- The student just after each attempt that counted. Days are the plan's.
CREATE TABLE study_results (
  attempt INTEGER PRIMARY KEY REFERENCES attempts,
  problem TEXT NOT NULL,
  reason TEXT NOT NULL,
  day INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  ever_solved INTEGER NOT NULL,
  stability REAL NOT NULL,
  difficulty REAL NOT NULL,
  due INTEGER NOT NULL
) STRICT;

CREATE INDEX study_results_by_problem ON study_results (problem);
CREATE INDEX study_results_by_day ON study_results (day);

-- Each rating, overall or in a category, just after each attempt that moved it.
CREATE TABLE study_ratings (
  skill TEXT NOT NULL,
  attempt INTEGER NOT NULL REFERENCES attempts,
  day INTEGER NOT NULL,
  value REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  PRIMARY KEY (skill, attempt)
) STRICT, WITHOUT ROWID;

-- One row: the plan's day when it was last stored, and how far it ran ahead of the date.
CREATE TABLE plan_clock (day INTEGER NOT NULL, lead INTEGER NOT NULL) STRICT;
INSERT INTO plan_clock VALUES (0, 0);

CREATE TABLE suspensions (
  problem TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
`;

/**
 * Format 3: the plan's days leave the log, which never changes, so that those of a wrong clock can be corrected.
 * They are copied as they were, and the first look at the plan corrects them.
 */
export const studyDaysSchema = `
-- Each date that the clock showed, in order, and the day that the plan takes it for.
CREATE TABLE study_days (
  id INTEGER PRIMARY KEY,
  first INTEGER NOT NULL, -- the lines of the log from this one on, up to the next row's, were written on it
  date INTEGER NOT NULL,
  day INTEGER NOT NULL
) STRICT;

CREATE INDEX study_days_by_first ON study_days (first);

INSERT INTO study_days (first, date, day)
SELECT id, date, plan_day FROM (
  SELECT id, date, plan_day, lag(date) OVER log AS date_before, lag(plan_day) OVER log AS day_before
  FROM (SELECT id, (at + utc_offset * 60000) / 86400000 AS date, plan_day FROM attempts)
  WINDOW log AS (ORDER BY id))
WHERE date IS NOT date_before OR plan_day IS NOT day_before ORDER BY id;

ALTER TABLE attempts DROP COLUMN plan_day;
DROP TABLE plan_clock;
`;

/** Format 3: books and sets, the answer to the first start's question, and the answers in quizzes. */
export const studyBooksSchema = `
CREATE TABLE books (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  collection TEXT UNIQUE, -- the name that it was imported under, or null for a set
  title TEXT NOT NULL,
  feeds INTEGER NOT NULL DEFAULT 0, -- Today brings in its problems
  last TEXT, -- the problem last played in it
  opened INTEGER NOT NULL DEFAULT 0 -- the highest was played or added last
) STRICT;

-- In the order of \`id\`. A row outlives its problem, which a new pack or a second import may bring back.
CREATE TABLE book_problems (
  id INTEGER PRIMARY KEY,
  book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
  problem TEXT NOT NULL,
  chapter TEXT,
  UNIQUE (book, problem)
) STRICT;

INSERT INTO books (collection, title)
SELECT collection, collection FROM problems WHERE source = 'imported' AND collection IS NOT NULL
GROUP BY collection ORDER BY min(rank);

INSERT INTO book_problems (book, problem)
SELECT books.id, problems.id FROM problems JOIN books USING (collection) WHERE source = 'imported' ORDER BY rank;

-- At most one row. The ratings are worked out from it and the log.
CREATE TABLE study_start (start TEXT NOT NULL, day INTEGER NOT NULL) STRICT;

CREATE TABLE quiz_answers (
  id INTEGER PRIMARY KEY,
  showing TEXT NOT NULL UNIQUE,
  quiz TEXT NOT NULL,
  is_right INTEGER NOT NULL,
  at INTEGER NOT NULL,
  utc_offset INTEGER NOT NULL
) STRICT;

CREATE INDEX quiz_answers_by_quiz ON quiz_answers (quiz);
`;
