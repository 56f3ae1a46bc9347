import type { Cause } from '../findings/finding.ts';
import { LEVELS } from '../problem/problem.ts';
import { placeIn, restFrom, type Entry } from './book.ts';
import { MINUTE_MS } from './day.ts';
import {
  dealAtLevel,
  dealCause,
  dealBasics,
  dealMine,
  dealPractice,
  isBasic,
  isInTopic,
  trains,
  type Candidate,
  type Table,
} from './deal.ts';
import { dealToday, planToday, mixSize, type Mix } from './today.ts';
import type { Topic } from './weakness.ts';

export type SetRequest =
  | { readonly set: 'today' | 'rush' | 'basics' }
  | { readonly set: 'mine'; readonly cause?: Cause }
  | ({ readonly set: 'practice' } & Topic)
  | { readonly set: 'one'; readonly problem: string }
  /** Without `from`, it goes on at the place that the book has kept. */
  | { readonly set: 'book'; readonly book: number; readonly from?: string };

/** The sets that are dealt from the whole table. */
type OpenRequest = Exclude<SetRequest, { set: 'one' | 'book' }>;

/** How many problems a set holds that has no length of its own. */
export const SET_LENGTH = 10;

export const RUSH_MS = 3 * MINUTE_MS;
export const RUSH_MISSES = 3;

/** At about eight seconds a problem, a quick reader meets the top level in the last minute. */
const SOLVED_PER_LEVEL = 4;

export const rushLevel = (solved: number): number =>
  Math.min(LEVELS.length, 1 + Math.floor(solved / SOLVED_PER_LEVEL));

/** How far a run through a set has come. */
export interface Run {
  /** The problems shown so far, which are not shown again. */
  readonly seen: readonly string[];
  readonly solved: number;
  /** The problem that was left undecided on the board, which comes first if it may still be dealt. */
  readonly interrupted?: string;
  readonly doneToday: Mix;
  readonly amount: number;
  readonly guest: boolean;
}

export interface Choice {
  readonly chosen: { readonly id: string } | null;
  /** How many more problems the set holds, the chosen one included. */
  readonly left: number;
}

/** A guest has no plan, so their Today starts easy and climbs, a level for every two solved. */
const guestLevel = (solved: number): number => 1 + Math.floor(solved / 2);

function chooseAnew(whole: Table, request: OpenRequest, run: Run): Choice {
  const seen = new Set(run.seen);
  const table = { ...whole, candidates: whole.candidates.filter(({ id }) => !seen.has(id)) };
  const fromPool = (inPool: (candidate: Candidate) => boolean, chosen: Candidate | null): Choice => {
    const left = Math.max(0, Math.min(SET_LENGTH - seen.size, table.candidates.filter(inPool).length));
    return { chosen: left > 0 ? chosen : null, left };
  };

  switch (request.set) {
    case 'practice':
      return fromPool((each) => isInTopic(each, request), dealPractice(table, request));
    case 'mine': {
      const { cause } = request;
      if (cause) return fromPool((each) => trains(each, cause), dealCause(table, cause));
      return fromPool(({ mine }) => mine, dealMine(table));
    }
    case 'basics':
      return fromPool(isBasic, dealBasics(table));
    case 'rush':
      return { chosen: dealAtLevel(table, rushLevel(run.solved)), left: table.candidates.length };
    case 'today': {
      if (run.guest) return fromPool(({ mine }) => !mine, dealAtLevel(table, guestLevel(run.solved)));
      const left = planToday(table, run.doneToday, run.amount);
      return { chosen: dealToday(table, run.doneToday, left), left: mixSize(left) };
    }
  }
}

export function chooseNext(table: Table, request: OpenRequest, run: Run): Choice {
  const { chosen, left } = chooseAnew(table, request, run);
  return { chosen: chosen && (table.candidates.find(({ id }) => id === run.interrupted) ?? chosen), left };
}

/** A book's next problem in its own order. A sitting is a set's length, or up to twice that if it then ends the book. */
export function chooseInBook(
  { entries, last }: { readonly entries: readonly Entry[]; readonly last: string | null },
  from: string | undefined,
  { seen, interrupted }: Pick<Run, 'seen' | 'interrupted'>,
): Choice {
  const first = interrupted ?? seen.at(-1) ?? from ?? placeIn(entries, last)?.id ?? null;
  const rest = restFrom(entries, first).filter(({ id }) => !seen.includes(id));
  const left =
    seen.length + rest.length <= 2 * SET_LENGTH ? rest.length : Math.max(0, SET_LENGTH - seen.length);
  return { chosen: left > 0 ? rest[0] : null, left };
}
