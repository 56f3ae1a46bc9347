import { chainAt, chainsAt, type Chain } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import type { Question } from './question.ts';

/** One move of a line, with what it did to the target. */
export interface ChaseStep {
  readonly colour: Colour;
  readonly point: Point;
  readonly isAttack: boolean;
  readonly before: Position;
  readonly after: Position;
  readonly captured: readonly Point[];
  /** The target before the move. */
  readonly target: Chain;
  /** The target after the move, or null once it is off the board. */
  readonly outcome: Chain | null;
}

/** Of the target chains, the one with the fewest liberties, and of those the largest. */
export function weakestTarget({ position, targets }: Pick<Question, 'position' | 'targets'>): Chain {
  return chainsAt(position, targets).sort(
    (a, b) => a.liberties.length - b.liberties.length || b.stones.length - a.stones.length,
  )[0];
}

/** The question that a step puts to the other side. */
export const answering = ({ targets }: Question, step: ChaseStep): Question => ({
  position: step.after,
  toPlay: opposite(step.colour),
  targets,
});

/** Null for an illegal move. */
export function stepOf(question: Question, point: Point): ChaseStep | null {
  const { position, toPlay, targets } = question;
  const played = play(position, toPlay, point);
  if (!played.legal) return null;
  const target = weakestTarget(question);
  const isTaken = targets.some((stone) => played.captured.includes(stone));
  return {
    colour: toPlay,
    point,
    isAttack: toPlay !== target.colour,
    before: position,
    after: played.position,
    captured: played.captured,
    target,
    outcome: isTaken ? null : weakestTarget({ position: played.position, targets }),
  };
}

/** Replays a line, up to the capture of a target or the first illegal move. */
export function stepsOf(question: Question, line: readonly Point[]): ChaseStep[] {
  const steps: ChaseStep[] = [];
  let current = question;
  for (const point of line) {
    const step = stepOf(current, point);
    if (step) steps.push(step);
    if (!step?.outcome) break;
    current = answering(question, step);
  }
  return steps;
}

/** The target's liberties after the move: none once it is captured. */
export const libertiesAfter = (step: ChaseStep): number => step.outcome?.liberties.length ?? 0;

/** The liberties of the chain that the move made. A pass has no end of them. */
export const ownLiberties = ({ after, point }: ChaseStep): number =>
  point === PASS ? Infinity : (chainAt(after, point)?.liberties.length ?? 0);

/** An attacking move that leaves the target two liberties or more. */
export const isQuiet = (step: ChaseStep): boolean => step.isAttack && libertiesAfter(step) >= 2;

/** An attacking move whose stone is captured later in the line. */
export const isSacrifice = (steps: readonly ChaseStep[], index: number): boolean =>
  steps[index].isAttack &&
  steps.slice(index + 1).some((later) => !later.isAttack && later.captured.includes(steps[index].point));
