import type { Attempt } from '../../../core/study/attempt.ts';
import { DAY_MS } from '../../../core/study/day.ts';

export const FIRST_DAY = 20_000;
export const noon = (day: number) => ({ at: (FIRST_DAY + day + 0.5) * DAY_MS, offset: 0 });

let showings = 0;

/** A clean first try at a new showing, at an ordinary pace, unless told otherwise. */
export const attempt = (changes: Partial<Attempt> = {}): Attempt => ({
  ...noon(0),
  sitting: 'sitting',
  set: 'today',
  showing: `showing-${++showings}`,
  tryNumber: 1,
  step: 1,
  problem: 'p',
  orientation: { symmetry: 0, swapColours: false },
  unmarked: false,
  blind: false,
  outcome: 'solved',
  moves: ['A1', 'B1', 'C1'],
  hints: 0,
  durationMs: 15_000,
  category: 'geta',
  level: 2,
  mine: false,
  ...changes,
});
