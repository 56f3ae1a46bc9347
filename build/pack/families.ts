import { EMPTY } from '../../core/board/colour.ts';
import type { Point } from '../../core/board/point.ts';
import { SYMMETRIES, turnPoint } from '../../core/board/symmetry.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';

type Posed = Omit<SearchProblem, 'id'>;

/** Diagrams that differ in no more stones than this look like one. */
const KIN = 4;
/** A book shows one shape in so many problems at most. */
const LARGEST_FAMILY = 4;

/** A diagram in one orientation. A stone is its point, doubled, and one more if it is of the group's colour. */
interface View {
  readonly stones: ReadonlySet<number>;
  readonly lesson: string;
}

function viewsOf({ position, targets, goal, line }: Posed): View[] {
  const { cells } = position;
  const points = [...cells.keys()].filter((point) => cells[point] !== EMPTY);
  return SYMMETRIES.map((symmetry) => {
    const turned = (point: Point): Point => turnPoint(position, point, symmetry);
    return {
      stones: new Set(points.map((point) => 2 * turned(point) + Number(cells[point] === cells[targets[0]]))),
      lesson: `${goal} ${turned(line[0])}`,
    };
  });
}

function areKin({ stones: one }: View, { stones: other }: View): boolean {
  const surplus = other.size - one.size;
  let missing = 0;
  for (const stone of one) if (!other.has(stone) && 2 * ++missing + surplus > KIN) return false;
  return 2 * missing + surplus <= KIN;
}

/** The groups and races of a pack, by their likeness. A series changes a stone at a time, and so makes many alike. */
export class Families {
  readonly #held: View[] = [];

  add(problem: Posed): void {
    if (problem.enclosure) this.#held.push(viewsOf(problem)[0]);
  }

  /** Whether a diagram that looks the same has the same answer. */
  hasTwin(problem: Posed): boolean {
    const views = problem.enclosure ? viewsOf(problem) : [];
    return views.some((view) => this.#held.some((held) => held.lesson === view.lesson && areKin(view, held)));
  }

  isFull(problem: Posed): boolean {
    const views = problem.enclosure ? viewsOf(problem) : [];
    return this.#held.filter((held) => views.some((view) => areKin(view, held))).length >= LARGEST_FAMILY;
  }
}
