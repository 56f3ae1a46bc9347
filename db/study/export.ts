import { makeCsv, type Field } from '../../core/study/csv.ts';
import { MINUTE_MS } from '../../core/study/day.ts';
import { statement, type Db } from '../connection.ts';
import { findingOrigin } from '../findings/reads.ts';
import { triesFrom, type LoggedAttempt } from './log.ts';

interface ExportRow extends LoggedAttempt {
  readonly name: string | null;
  readonly collection: string | null;
  /** The players of the game that the problem was found in. */
  readonly black: string | null;
  readonly white: string | null;
  readonly counted: number;
  readonly rating: number | null;
}

const isoTime = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+Z$/, '');

const COLUMNS: Readonly<Record<string, (line: ExportRow) => Field>> = {
  time_utc: ({ at }) => `${isoTime(at)}Z`,
  time_local: ({ at, offset }) => isoTime(at + offset * MINUTE_MS),
  utc_offset_minutes: ({ offset }) => offset,
  set: ({ set }) => set,
  showing: ({ showing }) => showing,
  try: ({ tryNumber }) => tryNumber,
  problem: ({ problem }) => problem,
  name: ({ name }) => name,
  collection: ({ collection }) => collection,
  category: ({ category }) => category,
  level: ({ level }) => level,
  from_my_games: ({ mine }) => Number(mine),
  black: ({ black }) => black,
  white: ({ white }) => white,
  outcome: ({ outcome }) => outcome,
  hints: ({ hints }) => hints,
  seconds: ({ durationMs }) => durationMs / 1000,
  moves: ({ moves }) => moves.join(' '),
  symmetry: ({ orientation }) => orientation.symmetry,
  colours_swapped: ({ orientation }) => Number(orientation.swapColours),
  unmarked: ({ unmarked }) => Number(unmarked),
  reading_practice: ({ blind }) => Number(blind),
  counted: ({ counted }) => counted,
  rating: ({ rating }) => rating,
};

/** A row for each try, as it ended. */
export function historyCsv(db: Db): string {
  const details = statement<Omit<ExportRow, keyof LoggedAttempt | 'black' | 'white'>>(
    db,
    `SELECT p.title AS name, p.collection,
       EXISTS (SELECT 1 FROM study_results WHERE attempt = a.id) AS counted,
       (SELECT round(value) FROM study_ratings WHERE skill = 'overall' AND attempt = a.id) AS rating
     FROM attempts a LEFT JOIN problems p ON p.id = a.problem WHERE a.id = ?`,
  );
  const rows = triesFrom(db, 0).map((attempt) => {
    const stored = details.all(attempt.id)[0];
    const found = attempt.mine ? findingOrigin(db, attempt) : null;
    const line = { ...attempt, ...stored, black: found?.black ?? null, white: found?.white ?? null };
    return Object.values(COLUMNS).map((fieldOf) => fieldOf(line));
  });
  return makeCsv([Object.keys(COLUMNS), ...rows]);
}
