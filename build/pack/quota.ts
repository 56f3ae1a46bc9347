import { CATEGORIES, GOALS, type Category, type Goal } from '../../core/capture/question.ts';
import type { Demand } from '../../core/problem/miner/miner.ts';
import { LEVELS, type Problem } from '../../core/problem/problem.ts';

type Kind = Pick<Problem, 'goal' | 'category' | 'level'>;

/** The captures wanted on levels 1, 2 and 3, and on the harder ones together, which are rare in games. */
const CAPTURES: Readonly<Record<Category, readonly number[]>> = {
  basic: [70, 60, 55, 10],
  'oi-otoshi': [70, 65, 35, 10],
  'utte-gaeshi': [85, 55, 22, 4],
  geta: [60, 35, 50, 15],
  shicho: [50, 60, 35, 25],
};
const HARDER = 4;

/** Most escapes that have only one answer are from a plain atari, so each technique is held to a share. */
const ESCAPES = 130;
const ESCAPES_A_CATEGORY = 110;

/** Counts what the pack holds against what it is to hold. */
export class Quota implements Demand {
  readonly #held = new Map<string, number>();
  #escapes = 0;

  readonly accepts = (kind: Kind): boolean => {
    const { goal, category, level } = kind;
    if (category === null) return false;
    if (goal === 'escape') return this.#escapes < ESCAPES && this.#count(kind) < ESCAPES_A_CATEGORY;
    return this.#count(kind) < CAPTURES[category][Math.min(level, HARDER) - 1];
  };

  readonly isOpen = (goal: Goal, category: Category): boolean =>
    LEVELS.some((level) => this.accepts({ goal, category, level }));

  get isFull(): boolean {
    return !GOALS.some((goal) => CATEGORIES.some((category) => this.isOpen(goal, category)));
  }

  add(kind: Kind): void {
    this.#held.set(slotOf(kind), this.#count(kind) + 1);
    if (kind.goal === 'escape') this.#escapes++;
  }

  /** For each category, the captures on each level and then the escapes. */
  toString(): string {
    const rows = CATEGORIES.map((category) => {
      const captures = LEVELS.slice(0, HARDER).map((level) =>
        this.#count({ goal: 'capture', category, level }),
      );
      return `${category} ${captures.join('/')}+${this.#count({ goal: 'escape', category, level: 1 })}`;
    });
    return rows.join(', ');
  }

  #count(kind: Kind): number {
    return this.#held.get(slotOf(kind)) ?? 0;
  }
}

const slotOf = ({ goal, category, level }: Kind): string =>
  `${category} ${goal === 'capture' ? Math.min(level, HARDER) : goal}`;
