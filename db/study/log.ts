import type { Symmetry } from '../../core/board/symmetry.ts';
import type { Attempt } from '../../core/study/attempt.ts';
import type { Day } from '../../core/study/day.ts';
import { statement, type Db } from '../connection.ts';
import { PLAN_DAY } from './days.ts';

export interface LoggedAttempt extends Attempt {
  readonly id: number;
  readonly planDay: Day;
}

type Flag = 'mine' | 'unmarked' | 'blind';
type Row = Omit<LoggedAttempt, Flag | 'orientation' | 'moves'> &
  Record<Flag | 'swapColours', number> & { symmetry: Symmetry; moves: string };

const COLUMNS = `id, showing, step, try_number AS tryNumber, sitting, set_name AS "set", problem, category, level,
  mine, symmetry, swap_colours AS swapColours, unmarked, blind, outcome, moves, hints,
  duration_ms AS durationMs, at, utc_offset AS "offset", ${PLAN_DAY} AS planDay`;

/** Holds for the line `a` if its try was not reported again with a verdict. */
const IS_LAST_WORD = `NOT EXISTS (
  SELECT 1 FROM attempts later
  WHERE later.showing = a.showing AND later.step > a.step AND later.try_number = a.try_number
    AND (later.outcome <> 'open' OR a.outcome = 'open'))`;

const parseRow = ({ symmetry, swapColours, mine, unmarked, blind, moves, ...rest }: Row): LoggedAttempt => ({
  ...rest,
  orientation: { symmetry, swapColours: swapColours === 1 },
  mine: mine === 1,
  unmarked: unmarked === 1,
  blind: blind === 1,
  moves: moves === '' ? [] : moves.split(' '),
});

/** Returns false for a line that is already there, so that sending one twice does no harm. */
export function appendAttempt(db: Db, { orientation, ...attempt }: Attempt): boolean {
  const row: Omit<Row, 'id' | 'planDay'> = {
    ...attempt,
    symmetry: orientation.symmetry,
    swapColours: Number(orientation.swapColours),
    mine: Number(attempt.mine),
    unmarked: Number(attempt.unmarked),
    blind: Number(attempt.blind),
    moves: attempt.moves.join(' '),
  };
  const { changes } = statement(
    db,
    `INSERT INTO attempts (showing, step, try_number, sitting, set_name, problem, category, level, mine, symmetry,
       swap_colours, unmarked, blind, outcome, moves, hints, duration_ms, at, utc_offset)
     VALUES (@showing, @step, @tryNumber, @sitting, @set, @problem, @category, @level, @mine, @symmetry,
       @swapColours, @unmarked, @blind, @outcome, @moves, @hints, @durationMs, @at, @offset)
     ON CONFLICT (showing, step) DO NOTHING`,
  ).run(row);
  return changes > 0;
}

/** Each try as it ended, from the line `first` on, in the order of the log. */
export const triesFrom = (db: Db, first: number): LoggedAttempt[] =>
  statement<Row>(db, `SELECT ${COLUMNS} FROM attempts a WHERE id >= ? AND ${IS_LAST_WORD} ORDER BY id`)
    .all(first)
    .map(parseRow);

export const firstLineOf = (db: Db, showing: string): number =>
  statement<{ id: number }>(db, 'SELECT min(id) AS id FROM attempts WHERE showing = ?').get(showing)?.id ?? 0;

/** The most hints that the problem has given on this day of the plan, in any showing. */
export const hintsTaken = (db: Db, problem: string, day: Day): number =>
  statement<{ hints: number | null }>(
    db,
    `SELECT max(hints) AS hints FROM attempts a WHERE problem = ? AND ${PLAN_DAY} = ?`,
  ).get(problem, day)?.hints ?? 0;

/** Every line of the first tries at a problem in a course. */
export const courseTries = (db: Db, problem: string): Pick<Attempt, 'outcome' | 'hints'>[] =>
  statement<Pick<Attempt, 'outcome' | 'hints'>>(
    db,
    "SELECT outcome, hints FROM attempts WHERE problem = ? AND set_name = 'course' AND try_number = 1",
  ).all(problem);
