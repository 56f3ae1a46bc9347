import type { Category, Goal } from '../../core/reader/question.ts';
import type { Demand, Form } from '../../core/miner/demand.ts';
import { playKey } from '../../core/miner/fight-key.ts';
import { LEVELS, type Level, type SearchProblem } from '../../core/problem/problem.ts';
import { formOf, SHELVES, type Shelf } from './shelves.ts';

type Posed = Omit<SearchProblem, 'id'>;

/** The most problems of a shelf whose lines may make the same figure, unless the shelf allows more. */
const MOST_ALIKE = 15;
/** Problems of this level are so rare that an open shelf takes them beyond its total. */
const RAREST: Level = 5;

const shelfOf = (problem: Posed): Shelf | undefined =>
  SHELVES.find(
    ({ goal, categories, form }) =>
      goal === problem.goal &&
      categories.some((category) => category === problem.category) &&
      form === formOf(problem),
  );

const figureOf = (problem: Posed): string =>
  [problem.goal, problem.category, formOf(problem), playKey(problem.position, problem.line)].join();

/** Counts what the pack holds against what it is to hold. */
export class Quota implements Demand {
  readonly #held = new Map(SHELVES.map((shelf) => [shelf, LEVELS.map(() => 0)]));
  readonly #figures = new Map<string, number>();
  readonly #open = new Set(SHELVES);

  readonly accepts = (problem: Posed): boolean => {
    const shelf = shelfOf(problem);
    if (!shelf || !this.#open.has(shelf)) return false;
    if (problem.level !== RAREST && !this.#hasRoom(shelf, problem.level)) return false;
    return (this.#figures.get(figureOf(problem)) ?? 0) < (shelf.alike ?? MOST_ALIKE);
  };

  readonly isOpen = (goal: Goal, category: Category, form?: Form): boolean => {
    for (const shelf of this.#open) {
      const hasForm = form ? shelf.form === form : shelf.form !== 'double';
      if (shelf.goal === goal && shelf.categories.includes(category) && hasForm) return true;
    }
    return false;
  };

  get isFull(): boolean {
    return this.#open.size === 0;
  }

  add(problem: Posed): void {
    const shelf = shelfOf(problem);
    if (!shelf) return;
    const figure = figureOf(problem);
    this.#figures.set(figure, (this.#figures.get(figure) ?? 0) + 1);
    this.#countsOf(shelf)[problem.level - 1]++;
    if (!LEVELS.some((level) => this.#hasRoom(shelf, level))) this.#open.delete(shelf);
  }

  /** Each shelf's problems by level. A star marks a shelf that is still open. */
  toString(): string {
    return SHELVES.map((shelf) => {
      const name = shelf.goal === 'escape' ? 'escapes' : `${shelf.categories.join()} ${shelf.form}`;
      return `${name} ${this.#countsOf(shelf).join('/')}${this.#open.has(shelf) ? '*' : ''}`;
    }).join(', ');
  }

  #countsOf(shelf: Shelf): number[] {
    return this.#held.get(shelf) ?? [];
  }

  #hasRoom(shelf: Shelf, level: Level): boolean {
    if (level === RAREST) return false;
    const { total, least = [], most = [] } = shelf;
    const held = this.#countsOf(shelf);
    const taken = held
      .slice(0, RAREST - 1)
      .reduce((sum, count, i) => sum + Math.max(count, least[i] ?? 0), 0);
    const i = level - 1;
    return held[i] < (least[i] ?? 0) || (held[i] < (most[i] ?? total) && taken < total);
  }
}
