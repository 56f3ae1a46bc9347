import { BLACK, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { assessSketch } from '../../../core/problem/assess.ts';
import type { Sketch } from '../../../core/problem/edit.ts';
import type { SearchProblem } from '../../../core/problem/problem.ts';
import { EYE_SHAPES, GROUPS, RACES } from '../reader/life/shapes.ts';

const SHAPES = [...EYE_SHAPES, ...GROUPS, ...RACES];

/** The names of the textbook shapes in which each side gains by moving first, for better than a seki. */
export const UNSETTLED = SHAPES.filter(([, black, white]) => black !== white && black !== 'seki').map(
  ([name]) => name,
);

/** A shape by its name, or else by its rows. */
export function shapeSketch(name: string, toPlay: Colour): Sketch {
  const diagram = SHAPES.find(([each]) => each === name)?.[3] ?? name;
  const { position, marked } = parseDiagram(diagram.replaceAll(' ', '\n'), { width: 19, height: 19 });
  return { position, toPlay, targets: marked, goal: toPlay === BLACK ? 'kill' : 'live' };
}

export function shapeProblem(name: string, toPlay: Colour): SearchProblem {
  const assessment = assessSketch(shapeSketch(name, toPlay));
  if (assessment.state !== 'works') throw new Error(`${name} is no problem: ${assessment.state}.`);
  return assessment.problem;
}
