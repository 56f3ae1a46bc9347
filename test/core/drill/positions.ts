import { BLACK } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import type { Point } from '../../../core/board/point.ts';
import { ORIENTATIONS, turnPoint } from '../../../core/board/symmetry.ts';
import { solve } from '../../../core/reader/solve.ts';
import { makeTask, type Task } from '../../../core/drill/task.ts';
import { poseProblem } from '../../../core/problem/assess.ts';

/** Black is to play in each. `@` and `#` are the target, and a letter names a point. */
export const NET = `
  . . . . . . . . .
  . O X X . . . . .
  . X @ b . . . . .
  . X c a . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . O . .
  . . . . . . . . .
  z y x w v u t s r`;

export const NET_OR_LADDER = NET.replace('. O . .\n', '. . . .\n');

export const LADDER = `
  . . . . . . . . . . . . .
  . . X X . . . . . . . . .
  . X @ b c . . . . . . . .
  . . a . . . . . . . . . .
  . . . d . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .`;

/** Black's stone is in a ladder that his stone on the far side breaks. */
export const RUNNER = `
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . O O . . . . . . . . .
  . . . O # a . . . . . . . . .
  . . . . O . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . .
  . . . . . . . . . . . . X . .
  . . . . . . . . . . . . . . .
  z . . . . . . . . . . . . . .`;

export const THREATENED = `
  . . . . . . . . .
  . X O O . . . . .
  . O # b . . . . .
  . O c a . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . X . .
  . . . . . . . . .
  z . . . . . . . .`;

export const SNAPBACK = `
  . X @ b a O O . .
  . X @ @ @ X O . .
  . . X X X X O . .
  . . . . . . . . .
  . . . . . . . . .`;

/** Taking the marked stone at `a` starts a ko. */
export const KO = `
  . . . . . . .
  . . X O . . .
  . X @ a O . .
  . . X O . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .`;

/** At `f` Black ataris three stones, which White must save at `g`. At `s` he ataris only one. */
export const FORCING = `
  . . . . . . . . . . . . .
  . X X X . . . . . . . . .
  X @ @ b . . . . . . . . .
  . X c a . . . . . . . . .
  . X . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . . . . .
  . . . . . . . . . X X X .
  . . X . . . . . g O O O X
  . X O s . . . . . X f X .
  . . . . . . . O . . . . .
  . . . . . . . . . . . . .`;

export const DOUBLE_ATARI = `
  . . . . . . .
  . . X . . . .
  . . @ X . . .
  . . a @ X . .
  . . . . . . .
  . . . . . . .
  . . . . . . .`;

export function problemOf(diagram: string) {
  const { position, marked, labels } = parseDiagram(diagram);
  const question = {
    position,
    toPlay: BLACK,
    targets: marked.filter(
      (stone) => !marked.includes(stone - 1) && !marked.includes(stone - position.width),
    ),
  } as const;
  return { problem: poseProblem(question, solve(question, 'quick')), labels };
}

type Check = (task: Task, at: (place: string | [x: number, y: number]) => Point) => void;

/** Runs a check in all eight orientations and both colours. `at` finds a letter, or a point of the diagram. */
export function inEveryOrientation(diagram: string, check: Check, orientations = ORIENTATIONS) {
  const { problem, labels } = problemOf(diagram);
  for (const orientation of orientations) {
    check(makeTask(problem, orientation), (place) => {
      const point =
        typeof place === 'string' ? labels[place][0] : place[1] * problem.position.width + place[0];
      return turnPoint(problem.position, point, orientation.symmetry);
    });
  }
}

/** For a check that has to rule out every attack on an open board, which is slow. */
export const inTwoOrientations = (diagram: string, check: Check) =>
  inEveryOrientation(diagram, check, [ORIENTATIONS[0], ORIENTATIONS[13]]);
