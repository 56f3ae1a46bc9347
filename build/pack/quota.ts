import { CATEGORIES, GOALS, type Category, type Goal } from '../../core/capture/question.ts';
import type { Demand } from '../../core/problem/miner/miner.ts';
import { LEVELS, type Problem } from '../../core/problem/problem.ts';

type Kind = Pick<Problem, 'goal' | 'category' | 'level'>;

/** The captures wanted in each category, and the most that each level may take of them. */
const CAPTURES: Readonly<Record<Category, { readonly total: number; readonly most: readonly number[] }>> = {
  basic: { total: 205, most: [70, 70, 55, 25] },
  'oi-otoshi': { total: 195, most: [75, 95, 50, 25] },
  'utte-gaeshi': { total: 180, most: [65, 75, 50, 20] },
  geta: { total: 165, most: [75, 90, 50, 25] },
  shicho: { total: 160, most: [60, 75, 50, 35] },
};

/** Levels 4 and 5 are counted together. */
const HARDER = 4;
/** The places that are kept for each level, however long they take to fill. */
const LEAST = [18, 18, 18, 3];

const ESCAPES = 105;

/** Counts what the pack holds against what it is to hold. */
export class Quota implements Demand {
  readonly mayCompose = true;
  readonly #held = new Map<string, number>();
  readonly #closed = { capture: new Set<Category>(), escape: new Set<Category>() };

  readonly accepts = (kind: Kind): boolean => {
    const { goal, category, level } = kind;
    if (category === null) return false;
    if (goal === 'escape') return this.#count(kind) < ESCAPES;
    const held = this.#captures(category);
    const share = Math.min(level, HARDER) - 1;
    const { total, most } = CAPTURES[category];
    const taken = held.reduce((sum, count, i) => sum + Math.max(count, LEAST[i]), 0);
    return held[share] < LEAST[share] || (held[share] < most[share] && taken < total);
  };

  readonly isOpen = (goal: Goal, category: Category): boolean => !this.#closed[goal].has(category);

  get isFull(): boolean {
    return !GOALS.some((goal) => CATEGORIES.some((category) => this.isOpen(goal, category)));
  }

  add(kind: Kind): void {
    this.#held.set(slotOf(kind), this.#count(kind) + 1);
    const { goal } = kind;
    for (const category of CATEGORIES) {
      if (!LEVELS.some((level) => this.accepts({ goal, category, level }))) this.#closed[goal].add(category);
    }
  }

  /** Each category's captures by level, and then the escapes. */
  toString(): string {
    const rows = CATEGORIES.map((category) => `${category} ${this.#captures(category).join('/')}`);
    return [...rows, `escapes ${this.#held.get('escape') ?? 0}`].join(', ');
  }

  #captures(category: Category): number[] {
    return LEVELS.slice(0, HARDER).map((level) => this.#count({ goal: 'capture', category, level }));
  }

  #count(kind: Kind): number {
    return this.#held.get(slotOf(kind)) ?? 0;
  }
}

const slotOf = ({ goal, category, level }: Kind): string =>
  goal === 'escape' ? goal : `${category} ${Math.min(level, HARDER)}`;
