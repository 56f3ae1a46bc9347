import { BLACK, makeColour, WHITE } from '../board/colour.ts';
import { makeSize, makeVertex, type Point } from '../board/point.ts';
import { stonesOf } from '../board/position.ts';
import type { Goal } from '../reader/question.ts';
import { goalIn, targetsOf, type Problem } from './problem.ts';

/** A problem as the command prints it. Points are GTP vertices. */
export interface Listing extends Pick<Problem, 'id' | 'judge' | 'category' | 'level' | 'tags'> {
  readonly goal: Goal | null;
  readonly size: number | string;
  readonly black: string[];
  readonly white: string[];
  readonly toPlay: 'B' | 'W';
  readonly targets: string[];
  readonly answers: string[];
  readonly line: string[];
}

export function makeListing(problem: Problem): Listing {
  const { id, judge, category, level, tags, position } = problem;
  const vertices = (points: readonly Point[]): string[] => points.map((point) => makeVertex(position, point));
  return {
    id,
    judge,
    category,
    goal: goalIn(problem),
    size: makeSize(position),
    black: vertices(stonesOf(position, BLACK)),
    white: vertices(stonesOf(position, WHITE)),
    toPlay: makeColour(problem.toPlay),
    targets: vertices(targetsOf(problem)),
    answers: vertices(problem.answers),
    line: vertices(problem.line),
    level,
    tags,
  };
}
