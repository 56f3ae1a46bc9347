import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../board/point.ts';
import { CAUSES } from '../findings/finding.ts';
import { integer, text } from '../schema.ts';

/** Of a search, a name or a tag. */
export const MAX_TEXT_LENGTH = 500;

export const SORTS = [
  'date',
  'black',
  'white',
  'event',
  'result',
  'moves',
  'mistakes',
  'costliest',
  'added',
] as const;
export type Sort = (typeof SORTS)[number];

/** `won` and `lost` are the user's. */
export const RESULTS = ['black', 'white', 'draw', 'unknown', 'won', 'lost'] as const;
export type ResultFilter = (typeof RESULTS)[number];

/** A game with any mistake, a scanned one with none, or one with a mistake of a cause. */
export const MISTAKE_FILTERS = ['any', 'none', ...CAUSES] as const;

export const LABEL_KINDS = ['tag', 'collection'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const words = text(MAX_TEXT_LENGTH);
const side = integer(MIN_SIDE, MAX_SIDE);

const PARTIAL_DATE = /^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/;
const date = v.pipe(v.string(), v.regex(PARTIAL_DATE));

/** A game must meet every condition that is given. */
export const querySchema = v.object({
  text: v.optional(words),
  from: v.optional(date),
  to: v.optional(date),
  result: v.optional(v.picklist(RESULTS)),
  size: v.optional(v.object({ width: side, height: side })),
  /** A number of stones, 0 being an even game, or `any` for every handicap game. */
  handicap: v.optional(v.union([integer(0), v.literal('any')])),
  mistakes: v.optional(v.picklist(MISTAKE_FILTERS)),
  collection: v.optional(words),
  tag: v.optional(words),
  /** The user's games against the player of this name, in any case. */
  opponent: v.optional(v.string()),
  favourite: v.optional(v.boolean()),
  mine: v.optional(v.boolean()),
  /** Searches the trash instead of the library. */
  trash: v.optional(v.boolean()),
  /** Without a sort, the latest come first. Games that lack the value come last either way. */
  sort: v.optional(v.picklist(SORTS)),
  descending: v.optional(v.boolean()),
});

export type GameQuery = v.InferOutput<typeof querySchema>;

/** Alphabetical, with accented letters beside plain ones, and round 9 before round 10. */
export const compareNames: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare;

/** After every margin come resignation, time, forfeit and a win of no known kind. */
const WAYS = ['R', 'T', 'F', ''];

/** Draws, then Black's wins, then White's, each from the narrowest. Results are in their standard form. */
export function compareResults(a: string, b: string): number {
  const [[winnerA, howA = ''], [winnerB, howB = '']] = [a.split('+'), b.split('+')];
  return (
    compareNames(winnerA, winnerB) ||
    WAYS.indexOf(howA) - WAYS.indexOf(howB) ||
    Number(howA) - Number(howB) ||
    0
  );
}
