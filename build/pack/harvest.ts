import type { SearchProblem } from '../../core/problem/problem.ts';
import { makeSgf } from '../../core/record/sgf.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { makePackLine, parsePackLine } from '../../db/pack/format.ts';
import { walkReadings } from '../../electron/backend/files/read.ts';
import { walkPath } from '../../electron/backend/files/walk.ts';
import { withBlackToPlay } from './assemble.ts';
import type { Journal } from './journal.ts';
import type { Prover } from './prove.ts';
import { Quota } from './quota.ts';
import type { Variation, Vein } from './veins.ts';

/** After more rounds of changes than this, little is left of a game's shape. */
const GENERATIONS = 5;

export function* gamesIn(paths: readonly string[], limit: number): Generator<GameNode> {
  let count = 0;
  for (const path of paths) {
    for (const { root, messages } of walkReadings(path, walkPath(path))) {
      if (!root) console.error(`${path}: ${messages.map(({ message }) => message).join(' ')}`);
      else if (count++ >= limit) return;
      else yield root;
    }
  }
}

/** A pack as it grows. Whatever it finds or proves goes through the journal, so the same steps cost nothing again. */
export class Harvest {
  readonly problems: SearchProblem[] = [];
  readonly quota = new Quota();
  /** How many new problems were dropped, by the reason. */
  readonly dropped: Record<string, number> = {};
  readonly #ids = new Set<string>();
  readonly #prover: Pick<Prover, 'prove'>;
  readonly #journal: Journal;

  constructor(prover: Pick<Prover, 'prove'>, journal: Journal) {
    this.#prover = prover;
    this.#journal = journal;
  }

  /** Proves a problem of the last pack again, and keeps it as it is solved today. Returns why not, or null. */
  async keep(stored: SearchProblem): Promise<string | null> {
    if (this.#ids.has(stored.id)) return null;
    const problem = await this.#prover.prove(stored);
    if (typeof problem === 'string') return problem;
    const repeat = this.quota.repeatIn(problem);
    if (repeat === null) this.#add(problem);
    return repeat;
  }

  /** Takes what a few changes make of the problems, and then of those in turn, while some shelf has room. */
  async vary(seeds: readonly SearchProblem[], variations: readonly Variation[]): Promise<void> {
    for (let generation = 0; generation < GENERATIONS; generation++) {
      const { length } = this.problems;
      for (const seed of seeds) {
        for (const { name, isWanted, finds } of variations) {
          if (isWanted(seed, this.quota))
            await this.#take([name, seed.id], () => finds(seed, this.quota).filter((each) => each !== null));
        }
      }
      seeds = this.problems.slice(length);
    }
  }

  /** Takes what the veins that are still wanted find in a game. Returns whether there was any such vein. */
  async mine(game: GameNode, veins: readonly Vein[]): Promise<boolean> {
    const wanted = veins.filter(({ isWanted }) => isWanted(this.quota));
    const record = makeSgf([game]);
    for (const { name, finds } of wanted) await this.#take([name, record], () => finds(game, this.quota));
    return wanted.length > 0;
  }

  async #take(key: readonly string[], find: () => SearchProblem[]): Promise<void> {
    const lines = await this.#journal.recall(key, () => find().map(withBlackToPlay).map(makePackLine));
    for (const found of lines.map(parsePackLine)) {
      if (this.#ids.has(found.id) || !this.quota.accepts(found)) continue;
      const problem = await this.#prover.prove(found);
      if (typeof problem === 'string') this.dropped[problem] = (this.dropped[problem] ?? 0) + 1;
      else if (this.quota.accepts(problem)) this.#add(problem);
    }
  }

  #add(problem: SearchProblem): void {
    this.problems.push(problem);
    this.#ids.add(problem.id);
    this.quota.add(problem);
  }
}
