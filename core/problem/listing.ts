import { BLACK, makeColour, WHITE } from '../board/colour.ts';
import { makeSize, makeVertex, type Point } from '../board/point.ts';
import { stonesOf } from '../board/position.ts';
import type { Enclosure } from '../reader/life/question.ts';
import { goalIn, targetsOf, type Problem, type ProblemGoal } from './problem.ts';

/** A problem as the command prints it. Points are GTP vertices. */
export interface Listing extends Pick<Problem, 'id' | 'judge' | 'category' | 'level' | 'tags'> {
  readonly goal: ProblemGoal | null;
  readonly size: number | string;
  readonly black: string[];
  readonly white: string[];
  readonly toPlay: 'B' | 'W';
  readonly targets: string[];
  /** The bounds within which a group's life was proved. Absent from other problems. */
  readonly enclosure?: Record<keyof Enclosure, string[] | number | boolean>;
  readonly answers: string[];
  readonly line: string[];
}

export function makeListing(problem: Problem): Listing {
  const { id, judge, category, level, tags, position } = problem;
  const vertices = (points: readonly Point[]): string[] => points.map((point) => makeVertex(position, point));
  const enclosure = problem.judge === 'search' ? problem.enclosure : undefined;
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
    ...(enclosure && {
      enclosure: {
        ...enclosure,
        area: vertices(enclosure.area),
        attackersGround: vertices(enclosure.attackersGround),
        defendersGround: vertices(enclosure.defendersGround),
        cutters: vertices(enclosure.cutters),
      },
    }),
    answers: vertices(problem.answers),
    line: vertices(problem.line),
    level,
    tags,
  };
}
