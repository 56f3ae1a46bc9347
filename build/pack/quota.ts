import { CATEGORIES, GOALS, type Category, type Goal } from '../../core/capture/question.ts';
import type { Demand } from '../../core/problem/miner/miner.ts';
import { LEVELS, type Level, type Problem } from '../../core/problem/problem.ts';

type Kind = Pick<Problem, 'goal' | 'category' | 'level'>;

/** The captures wanted on levels 1 to 5. Hard snapbacks and connections are too rare to ask for more. */
const CAPTURES: Readonly<Record<Category, readonly number[]>> = {
  basic: [65, 55, 40, 20, 5],
  'oi-otoshi': [75, 60, 35, 12, 3],
  'utte-gaeshi': [85, 65, 22, 6, 1],
  geta: [40, 65, 50, 20, 5],
  shicho: [45, 50, 45, 35, 10],
};

/** The escapes wanted from each technique, on any level. */
const ESCAPES: Readonly<Record<Category, number>> = {
  basic: 50,
  'oi-otoshi': 25,
  'utte-gaeshi': 10,
  geta: 15,
  shicho: 30,
};

/** Counts what the pack holds against what it is to hold. */
export class Quota implements Demand {
  readonly #held = new Map<string, number>();

  readonly accepts = (kind: Kind): boolean => {
    const { goal, category, level } = kind;
    if (category === null) return false;
    return this.#count(kind) < (goal === 'capture' ? CAPTURES[category][level - 1] : ESCAPES[category]);
  };

  readonly isOpen = (goal: Goal, category: Category): boolean =>
    LEVELS.some((level) => this.accepts({ goal, category, level }));

  get isFull(): boolean {
    return !GOALS.some((goal) => CATEGORIES.some((category) => this.isOpen(goal, category)));
  }

  add(kind: Kind): void {
    this.#held.set(slotOf(kind), this.#count(kind) + 1);
  }

  /** A row for each category, for `console.table`. */
  summary(): Record<string, Record<string, number>> {
    const captures = (category: Category, level: Level): [string, number] => [
      `level ${level}`,
      this.#count({ goal: 'capture', category, level }),
    ];
    const row = (category: Category): Record<string, number> => ({
      ...Object.fromEntries(LEVELS.map((level) => captures(category, level))),
      escapes: this.#count({ goal: 'escape', category, level: 1 }),
    });
    return Object.fromEntries(CATEGORIES.map((category) => [category, row(category)]));
  }

  #count(kind: Kind): number {
    return this.#held.get(slotOf(kind)) ?? 0;
  }
}

const slotOf = ({ goal, category, level }: Kind): string =>
  `${category} ${goal === 'capture' ? level : goal}`;
