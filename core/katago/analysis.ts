import type { Point } from '../board/point.ts';
import type { Move } from '../board/position.ts';

/** A move that KataGo considered. */
export interface ConsideredMove {
  readonly point: Point;
  /** Black's lead after it. */
  readonly lead: number;
  readonly visits: number;
  /** The move itself, and then both sides' best in turn. */
  readonly line: readonly Point[];
}

/** KataGo's view of one position. Everything is from Black's side, whoever is to play. */
export interface Analysis {
  readonly network: string;
  /** How many were asked for. */
  readonly visits: number;
  readonly lead: number;
  /** From 0 to 1. */
  readonly winrate: number;
  /** For each point, from 1 if Black will own it to -1 if White will. */
  readonly ownership: readonly number[];
  /** The best first. */
  readonly candidates: readonly ConsideredMove[];
}

/** A line's analyses by the number of moves played, with gaps where there is none yet. */
export type Analyses = readonly (Analysis | undefined)[];

/** By the key of each position. */
export type KeyedAnalyses = Readonly<Record<string, Analysis>>;

/**
 * The points that a move lost, or null if that is not known. KataGo's own choice loses none, whatever it finds out
 * afterwards. Two networks differ by more than most moves lose, so their leads are not compared.
 */
export function lossOf({ colour, point }: Move, before?: Analysis, after?: Analysis): number | null {
  if (!before || before.network !== after?.network) return null;
  if (before.candidates.at(0)?.point === point) return 0;
  return Math.max(0, Math.round(10 * colour * (before.lead - after.lead)) / 10);
}

/** The visits of the deeper pass that Settings offers. The first suits a CPU, and the last a good graphics card. */
export const VISIT_CHOICES = [32, 100, 400, 1600] as const;
export const DEFAULT_VISITS = VISIT_CHOICES[0];
export const MAX_VISITS = 1_000_000;

/** The first visit judges the position, and only a second one names a move. */
export const MIN_VISITS = 2;
/** Every position gets this share of the visits, which has only to find the swings for the deeper pass. */
const QUICK_SHARE = 1 / 16;
/** A smaller swing is within the quick pass's own error. */
const LEAST_SWING = 3;
/** The deeper pass settles this share of the moves, those with the largest swings, and a few in the shortest game. */
const SETTLED_SHARE = 1 / 20;
const LEAST_SETTLED = 5;

const quickVisits = (visits: number): number => Math.max(MIN_VISITS, Math.round(visits * QUICK_SHARE));

/** Positions to analyse, by the number of moves played. */
export interface Round {
  readonly pass: 'quick' | 'deep';
  readonly visits: number;
  readonly stops: readonly number[];
}

/**
 * What to analyse next, or null once the review is done: every position quickly, and then both sides of the largest
 * swings, either way. A deeper look often moves a swing to the move before or after, so this is asked again until the
 * largest have all had one. The `marked` moves get one too. It depends only on what is known, so a review resumes
 * from whatever was kept.
 */
export function nextRound(analyses: Analyses, visits: number, marked: readonly number[] = []): Round | null {
  const lacks = (least: number) => (stop: number) => (analyses[stop]?.visits ?? 0) < least;
  const all = [...analyses.keys()];
  const unseen = all.filter(lacks(quickVisits(visits)));
  if (unseen.length > 0) return { pass: 'quick', visits: quickVisits(visits), stops: unseen };

  const swingAt = (stop: number): number =>
    Math.abs((analyses[stop]?.lead ?? 0) - (analyses[stop - 1]?.lead ?? 0));
  const largest = all
    .slice(1)
    .filter((stop) => swingAt(stop) >= LEAST_SWING)
    .sort((a, b) => swingAt(b) - swingAt(a))
    .slice(0, Math.max(LEAST_SETTLED, Math.round(analyses.length * SETTLED_SHARE)));
  const stops = [...new Set([...largest, ...marked].flatMap((stop) => [stop - 1, stop]))].filter(
    lacks(visits),
  );
  return stops.length > 0 ? { pass: 'deep', visits, stops } : null;
}

/** A game of this length has about so many positions looked at deeply. KataGo's cache answers the other visits. */
const USUAL = { positions: 250, deep: 45, uncached: 0.6 };

/** About how many visits a whole game costs. */
export const visitsOfGame = (visits: number): number =>
  USUAL.uncached * (USUAL.positions * quickVisits(visits) + USUAL.deep * visits);
