import { LEVELS } from '../problem/problem.ts';
import { MINUTE_MS } from './day.ts';

export const RUSH_MS = 3 * MINUTE_MS;
export const RUSH_MISSES = 3;

/** At about eight seconds a problem, a quick reader meets the top level in the last minute. */
const SOLVED_PER_LEVEL = 4;

export const rushLevel = (solved: number): number =>
  Math.min(LEVELS.length, 1 + Math.floor(solved / SOLVED_PER_LEVEL));
