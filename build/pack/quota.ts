import { lineOf } from '../../core/board/point.ts';
import type { Demand, Form } from '../../core/miner/demand.ts';
import { fightKey, groupKey, localKey, playKey } from '../../core/miner/fight-key.ts';
import { LEVELS, targetStones, type Level, type SearchProblem } from '../../core/problem/problem.ts';
import { Families } from './families.ts';
import { formOf, MOST_OF_A_SHAPE, placesIn, SHELVES, type Shelf } from './shelves.ts';

type Posed = Omit<SearchProblem, 'id'>;

/** The most problems of a shelf whose lines may make the same figure, unless the shelf allows more. */
const MOST_ALIKE = 15;
/** From this line on, a point is simply in the centre. */
const CENTRE = 3;

function shelfOf(problem: Posed): Shelf | undefined {
  const { goal, category } = problem;
  const own = formOf(problem);
  return SHELVES.find((shelf) => shelf.goal === goal && shelf.category === category && shelf.form === own);
}

/** The figure that a line makes. A capture at once has none, and is told by its size and its place. */
function figureOf(problem: Posed, { goal, category, form }: Shelf): string {
  const { position, line } = problem;
  const figure =
    form === 'at once'
      ? [targetStones(problem).length, Math.min(CENTRE, lineOf(position, line[0]))]
      : playKey(position, line);
  return [goal, category, form, figure].join();
}

const shapeOf = (problem: Posed): string => `${problem.category} ${localKey(problem, problem.line[0])}`;
const fightOf = (problem: Posed): string =>
  problem.enclosure ? groupKey(problem, problem.line[0]) : fightKey(problem);

/** Counts what the pack holds against what it is to hold. */
export class Quota implements Demand {
  readonly #held = new Map(SHELVES.map((shelf) => [shelf, LEVELS.map(() => 0)]));
  /** How many problems have each figure, local shape and fight. */
  readonly #alike = new Map<string, number>();
  readonly #families = new Families();

  readonly accepts = (problem: Posed): boolean => {
    const shelf = shelfOf(problem);
    return (
      shelf !== undefined &&
      this.#hasRoom(shelf, problem.level) &&
      this.#count(figureOf(problem, shelf)) < (shelf.alike ?? MOST_ALIKE) &&
      this.repeatIn(problem) === null &&
      !this.#families.isFull(problem)
    );
  };

  /** What a problem has in common with too many that are held, or null. This bars a problem of the last pack too. */
  repeatIn(problem: Posed): string | null {
    if (this.#count(shapeOf(problem)) + 1 > placesIn(problem.category) * MOST_OF_A_SHAPE)
      return 'too common a shape';
    return this.#count(fightOf(problem)) > 0 || this.#families.hasTwin(problem) ? 'a repeat' : null;
  }

  readonly isOpen = (goal: Shelf['goal'], category: Shelf['category'], form?: Form): boolean =>
    this.wants(
      (shelf) =>
        shelf.goal === goal &&
        shelf.category === category &&
        (form ? shelf.form === form : shelf.form !== 'double' && shelf.form !== 'at once'),
    );

  /** Whether any of some shelves has room on any of these levels. */
  wants(isMeant: (shelf: Shelf) => boolean, levels: readonly Level[] = LEVELS): boolean {
    return SHELVES.some((shelf) => isMeant(shelf) && levels.some((level) => this.#hasRoom(shelf, level)));
  }

  add(problem: Posed): void {
    const shelf = shelfOf(problem);
    this.#families.add(problem);
    for (const key of [shapeOf(problem), fightOf(problem), ...(shelf ? [figureOf(problem, shelf)] : [])])
      this.#alike.set(key, this.#count(key) + 1);
    if (shelf) this.#countsOf(shelf)[problem.level - 1]++;
  }

  /** Each shelf's problems by level. A star marks a shelf that is still open. */
  toString(): string {
    return SHELVES.map((shelf) => {
      const name = [shelf.goal, shelf.category, ...(shelf.form === 'plain' ? [] : [shelf.form])].join(' ');
      return `${name} ${this.#countsOf(shelf).join('/')}${this.#isOpen(shelf) ? '*' : ''}`;
    }).join(', ');
  }

  #count(key: string): number {
    return this.#alike.get(key) ?? 0;
  }

  #countsOf(shelf: Shelf): number[] {
    return this.#held.get(shelf) ?? [];
  }

  #isOpen(shelf: Shelf): boolean {
    return LEVELS.some((level) => this.#hasRoom(shelf, level));
  }

  #hasRoom(shelf: Shelf, level: Level): boolean {
    const { total, least = [] } = shelf;
    const held = this.#countsOf(shelf);
    const taken = held.reduce((sum, count, i) => sum + Math.max(count, least[i] ?? 0), 0);
    return held[level - 1] < (least[level - 1] ?? 0) || taken < total;
  }
}
