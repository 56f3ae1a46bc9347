import * as v from 'valibot';
import { BLACK, makeColour, WHITE } from '../board/colour.ts';
import { makeVertex, parseVertex, type Size } from '../board/point.ts';
import type { Move } from '../board/position.ts';
import type { Rules } from '../terrain/scoring.ts';
import type { Analysis } from './analysis.ts';
import type { KataGoQuery } from './query.ts';

/** KataGo has no Ing rules. New Zealand's count alike, and allow suicide too. */
const RULE_NAMES: Readonly<Record<Rules, string>> = {
  japanese: 'japanese',
  korean: 'korean',
  aga: 'aga',
  british: 'bga',
  french: 'aga',
  ing: 'new-zealand',
  newZealand: 'new-zealand',
  trompTaylor: 'tromp-taylor',
  chinese: 'chinese',
};

const MAX_CANDIDATES = 5;
/** A move with less than this share of the best one's visits was only glanced at, and its lead is a guess. */
const LEAST_VISIT_SHARE = 0.1;
const MAX_LINE = 12;

/** The fields of a query, as KataGo's Analysis_Engine.md names them. */
export function makeRequest(query: KataGoQuery, visits: number): object {
  const pair = ({ colour, point }: Move): string[] => [makeColour(colour), makeVertex(query, point)];
  return {
    boardXSize: query.width,
    boardYSize: query.height,
    rules: RULE_NAMES[query.rules],
    komi: query.komi,
    whiteHandicapBonus: '0',
    initialStones: [
      ...query.black.map((point) => pair({ colour: BLACK, point })),
      ...query.white.map((point) => pair({ colour: WHITE, point })),
    ],
    initialPlayer: makeColour(query.first),
    moves: query.moves.map(pair),
    maxVisits: visits,
    includeOwnership: true,
  };
}

const replySchema = v.object({
  id: v.optional(v.string()),
  error: v.optional(v.string()),
  warning: v.optional(v.string()),
  field: v.optional(v.string()),
  isDuringSearch: v.optional(v.boolean()),
  rootInfo: v.optional(v.object({ scoreLead: v.number(), winrate: v.number(), visits: v.number() })),
  ownership: v.optional(v.array(v.number())),
  moveInfos: v.optional(
    v.array(
      v.object({
        move: v.string(),
        order: v.number(),
        scoreLead: v.number(),
        visits: v.number(),
        pv: v.array(v.string()),
      }),
    ),
  ),
});
export type Reply = v.InferOutput<typeof replySchema>;

/** Null for a line that is no reply. */
export function parseReply(line: string): Reply | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), replySchema), line);
  return parsed.success ? parsed.output : null;
}

/** Adding 0 turns a negative zero, which JSON cannot keep, into zero. */
const rounded = (value: number, parts: number): number => Math.round(value * parts) / parts + 0;

/** Null for a reply that has no analysis of a board of that size. The config has KataGo report for Black. */
export function analysisOf(
  { rootInfo, ownership, moveInfos = [] }: Reply,
  size: Size,
  source: Pick<Analysis, 'network' | 'visits'>,
): Analysis | null {
  if (!rootInfo || ownership?.length !== size.width * size.height) return null;
  const ranked = moveInfos.toSorted((a, b) => a.order - b.order);
  const candidates = ranked
    .filter(({ visits }) => visits >= ranked[0].visits * LEAST_VISIT_SHARE)
    .slice(0, MAX_CANDIDATES)
    .flatMap(({ move, scoreLead, visits, pv }) => {
      const point = parseVertex(size, move);
      if (point === null) return [];
      const rest = pv.slice(1, MAX_LINE).flatMap((vertex) => parseVertex(size, vertex) ?? []);
      return { point, lead: rounded(scoreLead, 10), visits, line: [point, ...rest] };
    });
  return {
    ...source,
    lead: rounded(rootInfo.scoreLead, 10),
    winrate: rounded(rootInfo.winrate, 1000),
    ownership: ownership.map((owner) => rounded(owner, 10)),
    candidates,
  };
}
