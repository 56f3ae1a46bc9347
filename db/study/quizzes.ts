import type { ProblemCategory } from '../../core/problem/problem.ts';
import type { LocalTime } from '../../core/study/day.ts';
import type { Games } from '../../core/study/quiz/notice.ts';
import { QUIZZES, RECENT_ANSWERS, type QuizName } from '../../core/study/quiz/quiz.ts';
import type { Material } from '../../core/study/quiz/status.ts';
import { levelFor } from '../../core/study/skill.ts';
import type { SolvedCount } from '../../core/study/views.ts';
import { statement, type Db } from '../connection.ts';
import { readSgf } from '../library/records.ts';
import { getProblems } from '../problems/store.ts';
import { skillsOf } from './results.ts';

/** The first that gives a question is used. Easy ladders are all too short, so the list has to reach the long ones. */
const PROBLEMS_TO_TRY = 200;
const GAMES_TO_TRY = 6;
/** A shorter game has no middle. */
const LEAST_MOVES = 30;

/** The pack's problems of a category, at random but near the student's level, and those already used last. */
function quizProblems(
  db: Db,
  { category, seen, guest }: { category: ProblemCategory; seen: readonly string[]; guest: boolean },
): Material['problems'] {
  const level = levelFor(guest ? {} : skillsOf(db), category);
  const ids = statement<string>(
    db,
    `SELECT id FROM problems WHERE source = 'pack' AND category = :category
     ORDER BY id IN (SELECT value FROM json_each(:seen)), abs(level - :level) + abs(random() % 1000) / 500.0
     LIMIT ${PROBLEMS_TO_TRY}`,
  )
    .pluck()
    .all({ category, level, seen: JSON.stringify(seen) });
  return getProblems(db, ids).filter((problem) => problem.judge === 'search');
}

/** Games at random: the student's own if there are any, and those already used last. */
function quizGames(db: Db, seen: readonly string[]): Games['games'] {
  const games = statement<number>(
    db,
    `SELECT id FROM games WHERE NOT trashed AND moves >= ${LEAST_MOVES}
     ORDER BY id IN (SELECT CAST(value AS INTEGER) FROM json_each(?)), id NOT IN (SELECT game FROM my_games), random()
     LIMIT ${GAMES_TO_TRY}`,
  )
    .pluck()
    .all(JSON.stringify(seen));
  return games.flatMap((game) => {
    const sgf = readSgf(db, game);
    return sgf === null ? [] : { game, sgf };
  });
}

export function quizTallies(db: Db): Record<QuizName, SolvedCount> {
  const recent = statement<SolvedCount>(
    db,
    `SELECT count(*) AS total, coalesce(sum(is_right), 0) AS solved
     FROM (SELECT is_right FROM quiz_answers WHERE quiz = ? ORDER BY id DESC LIMIT ${RECENT_ANSWERS})`,
  );
  return Object.fromEntries(QUIZZES.map((quiz) => [quiz, recent.get(quiz)])) as Record<QuizName, SolvedCount>;
}

function recordAnswer(
  db: Db,
  answer: LocalTime & { showing: string; quiz: QuizName; isRight: boolean },
): void {
  statement(
    db,
    `INSERT OR IGNORE INTO quiz_answers (showing, quiz, is_right, at, utc_offset)
     VALUES (:showing, :quiz, :isRight, :at, :offset)`,
  ).run({ ...answer, isRight: Number(answer.isRight) });
}

export const quizReads = { quizProblems, quizGames };
export const quizWrites = { recordAnswer };
