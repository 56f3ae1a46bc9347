import { EMPTY, type Colour } from '../board/colour.ts';
import { makeVertex, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { Fault } from '../fault.ts';

/** Under `capture` the attacker moves first, and under `escape` the target's owner does. */
export const GOALS = ['capture', 'escape'] as const;
export type Goal = (typeof GOALS)[number];

/** The target's fate, under either goal. A search that runs out of budget is `unknown`, never `escapes`. */
export const VERDICTS = ['captures', 'ko', 'escapes', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const EFFORTS = ['quick', 'normal', 'deep'] as const;
export type Effort = (typeof EFFORTS)[number];

export const READERS = ['full', 'paper'] as const;
export type ReaderName = (typeof READERS)[number];

export const CATEGORIES = ['basic', 'oi-otoshi', 'utte-gaeshi', 'geta', 'shicho'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Question {
  readonly position: Position;
  readonly toPlay: Colour;
  /** One stone of each target chain, all of one colour. Taking any one of the chains is a capture. */
  readonly targets: readonly Point[];
}

export const goalOf = ({ position, toPlay, targets }: Question): Goal =>
  position.cells[targets[0]] === toPlay ? 'escape' : 'capture';

/** The verdict that the side with this goal is playing for. */
export const successOf = (goal: Goal): Verdict => (goal === 'capture' ? 'captures' : 'escapes');

/** Throws a `Fault` unless the targets are stones, all of one colour. */
export function checkTargets({ position, targets }: Question): void {
  if (targets.length === 0) throw new Fault('target-missing', 'Name at least one stone as the target.');
  for (const target of targets) {
    if (position.cells[target] === undefined)
      throw new Fault('target-off-board', 'The target is off the board.');
    const vertex = makeVertex(position, target);
    if (position.cells[target] === EMPTY) {
      throw new Fault('target-empty', `There is no stone at ${vertex} to be the target.`, { vertex });
    }
    if (position.cells[target] !== position.cells[targets[0]]) {
      throw new Fault('target-colours', 'The targets must all be of one colour.');
    }
  }
}
