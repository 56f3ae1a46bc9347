import { chainAt } from '../board/chain.ts';
import { BLACK, EMPTY, opposite, type Cell, type Colour } from '../board/colour.ts';
import { isOnBoard, pointAt, xOf, yOf, type Point, type Size } from '../board/point.ts';
import { emptyPosition, withCells } from '../board/position.ts';
import { targetsAt, targetStones, type AnyQuestion, type Problem, type ProblemGoal } from './problem.ts';

/**
 * A problem in the making. With targets, the side to play and the goal decide each other. A race is drawn
 * with the goal `kill`. An enclosure comes only with a stored problem, and lasts until the first change.
 */
export interface Sketch extends AnyQuestion {
  readonly goal: ProblemGoal;
}

const isDefence = (goal: ProblemGoal): boolean => goal === 'escape' || goal === 'live';

/** The goal of the other side, in the same fight. */
const OPPOSED: Readonly<Record<ProblemGoal, ProblemGoal>> = {
  capture: 'escape',
  escape: 'capture',
  kill: 'live',
  live: 'kill',
};

/** A stored problem on the drawing board. One that its file judges shows the question on which the reader differs. */
export function sketchOf(problem: Problem): Sketch {
  const { position, toPlay } = problem;
  if (problem.judge === 'file') {
    const { targets = [], goal = 'capture' } = problem.disagreement ?? {};
    return { position, toPlay, targets, goal };
  }
  const { targets, goal, enclosure } = problem;
  return { position, toPlay, targets, enclosure, goal: enclosure && goal === 'capture' ? 'kill' : goal };
}

export const emptySketch = (size: Size): Sketch => ({
  position: emptyPosition(size),
  toPlay: BLACK,
  targets: [],
  goal: 'capture',
});

/** The colour of the stones that the side to play is to capture or to save. */
export const targetColour = ({ toPlay, goal }: Sketch): Colour =>
  isDefence(goal) ? toPlay : opposite(toPlay);

/** Keeps the goal, and gives the move to the side that has it. Stones of the other colour than the first are dropped. */
export function withTargets({ enclosure, ...sketch }: Sketch, points: readonly Point[]): Sketch {
  const { position, goal } = sketch;
  const stones = points.filter((point) => position.cells[point] !== EMPTY);
  const colour = position.cells[stones[0]];
  if (!colour) return { ...sketch, targets: [] };
  const targets = targetsAt(
    position,
    stones.filter((stone) => position.cells[stone] === colour),
  );
  return { ...sketch, targets, toPlay: isDefence(goal) ? colour : opposite(colour) };
}

/** What is left of a target chain stays a target. */
export function withStones(sketch: Sketch, points: readonly Point[], cell: Cell): Sketch {
  const position = withCells(sketch.position, points, cell);
  const kept = targetStones(sketch).filter((stone) => position.cells[stone] === sketch.position.cells[stone]);
  return withTargets({ ...sketch, position }, kept);
}

export function toggleTarget(sketch: Sketch, point: Point): Sketch {
  const stones = chainAt(sketch.position, point)?.stones ?? [];
  const others = sketch.targets.filter((target) => !stones.includes(target));
  return withTargets(sketch, others.length < sketch.targets.length ? others : [point, ...others]);
}

export function withSide(sketch: Sketch, toPlay: Colour): Sketch {
  if (sketch.targets.length === 0) return { ...sketch, toPlay };
  return toPlay === sketch.toPlay ? sketch : withGoal(sketch, OPPOSED[sketch.goal]);
}

export const withGoal = (sketch: Sketch, goal: ProblemGoal): Sketch =>
  withTargets({ ...sketch, goal }, sketch.targets);

/** Changes the board around the corner that the stones are nearest to. Those that no longer fit are lost. */
export function withSize(sketch: Sketch, size: Size): Sketch {
  const { position } = sketch;
  const stones = position.cells.flatMap((cell, point) => (cell === EMPTY ? [] : [point]));
  const shift = (along: typeof xOf, from: number, to: number): number =>
    stones.reduce((sum, stone) => sum + along(position, stone) - (from - 1) / 2, 0) > 0 ? to - from : 0;
  const [dx, dy] = [shift(xOf, position.width, size.width), shift(yOf, position.height, size.height)];
  const moved = (point: Point): Point[] => {
    const [x, y] = [xOf(position, point) + dx, yOf(position, point) + dy];
    return isOnBoard(size, x, y) ? [pointAt(size, x, y)] : [];
  };
  const cells = [...emptyPosition(size).cells];
  for (const stone of stones) for (const point of moved(stone)) cells[point] = position.cells[stone];
  const resized = { ...sketch, position: { ...emptyPosition(size), cells } };
  return withTargets(resized, targetStones(sketch).flatMap(moved));
}
