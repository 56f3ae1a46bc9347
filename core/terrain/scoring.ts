import type { Colour } from '../board/colour.ts';
import { PASS } from '../board/point.ts';
import { gameResultOf, type GameInfo } from '../record/info.ts';
import type { Line, Step } from '../record/line.ts';
import type { GameEnding } from './count/count.ts';

interface RuleSet {
  readonly name: string;
  /** How a record's `RU` names it. */
  readonly pattern: RegExp;
  /** Territory scoring counts prisoners, and no eye in a seki. Area scoring counts living stones. */
  readonly method: 'territory' | 'area';
  /** White gets a point for each handicap stone beyond so many. */
  readonly freeStones: number;
}

const byTerritory = (name: string, pattern: RegExp): RuleSet => ({
  name,
  pattern,
  method: 'territory',
  freeStones: Infinity,
});
const byArea = (name: string, pattern: RegExp, freeStones: number): RuleSet => ({
  name,
  pattern,
  method: 'area',
  freeStones,
});

export const RULE_SETS = {
  japanese: byTerritory('Japanese', /jap|\bjpn?\b|nihon|日本|日[韩韓]|일본/i),
  korean: byTerritory('Korean', /korea|\bko?r\b|[韩韓][国國]|한국/i),
  aga: byArea('AGA', /\baga\b|americ/i, 1),
  british: byArea('British', /\bbga\b|brit/i, 1),
  french: byArea('French', /\bffg\b|french|fran[cç]/i, 1),
  ing: byArea('Ing', /\b(goe|ing|sst)\b|[应應応]氏|응씨/i, 0),
  newZealand: byArea('New Zealand', /\bnz\b|zealand/i, Infinity),
  trompTaylor: byArea('Tromp–Taylor', /tromp|^tt$/i, Infinity),
  chinese: byArea('Chinese', /chin|\b(cn|zh)\b|中[国國]|[数數]子|중국/i, 0),
} as const;
export type Rules = keyof typeof RULE_SETS;

/** Null where a record names no rules, or none that are known here. */
export const rulesNamed = (text: string | null): Rules | null =>
  (Object.keys(RULE_SETS) as Rules[]).find((rules) => RULE_SETS[rules].pattern.test(text ?? '')) ?? null;

/** All that a score depends on besides the board. */
export interface Scoring {
  readonly rules: Rules;
  readonly komi: number;
  readonly handicap: number;
  readonly prisoners: Step['prisoners'];
  readonly toPlay: Colour;
}

/** Most records that name no rules are Japanese, or Korean, which count alike. */
export const ASSUMED_RULES: Rules = 'japanese';

export const scoringAt = ({ rules, komi, handicap }: GameInfo, { prisoners, toPlay }: Step): Scoring => ({
  rules: rulesNamed(rules) ?? ASSUMED_RULES,
  komi: komi ?? 0,
  handicap: handicap ?? 0,
  prisoners,
  toPlay,
});

const changesStones = ({ move, node: { properties } }: Step): boolean =>
  (move !== null && move.point !== PASS) || ['AB', 'AW', 'AE'].some((name) => name in properties);

/**
 * How the game ended, if a step has its last position: any line ends with two passes, and the main line also with
 * a result in points.
 */
export function endingAt({ nodes, steps }: Line, index: number): GameEnding | null {
  const lastChange = steps.findLastIndex(changesStones);
  if (index < lastChange) return null;
  const passes = steps.slice(lastChange + 1).filter(({ move }) => move).length;
  if (passes >= 2) return 'passed';
  const isMainLine = nodes.every((node, i) => node.children.at(0) === nodes.at(i + 1));
  if (!isMainLine || !/\d/.test(gameResultOf(nodes[0]) ?? '')) return null;
  return passes > 0 ? 'passed' : 'stopped';
}
