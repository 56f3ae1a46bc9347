import type { Point } from '../../board/point.ts';
import { problemId } from '../../problem/id.ts';
import type { ProblemGoal, SearchProblem } from '../../problem/problem.ts';
import { chooseQuestion } from '../../reader/choose.ts';
import { aimOf, type LifeCategory } from '../../reader/life/question.ts';
import type { GameNode } from '../../record/tree.ts';
import { groupKey } from '../fight-key.ts';
import type { Find } from '../miner.ts';
import { diagramOf, fightersOf } from './diagram.ts';
import { sieges, type Siege } from './sightings.ts';
import { blemishOf, questionsIn, sift } from './worth.ts';

/** Whether a reader who sees only the stones would take the diagram to ask this. */
function isPlainlyAsked({ id, position, toPlay }: SearchProblem): boolean {
  const chosen = chooseQuestion(position, toPlay);
  return chosen !== null && problemId(chosen.question) === id;
}

/** Finds good problems of life and death, and races, in games. It poses one for each fight, and no shape twice. */
export class GroupMiner {
  readonly #isOpen: (goal: ProblemGoal, category: LifeCategory) => boolean;
  readonly #shapes = new Set<string>();

  constructor(isOpen: (goal: ProblemGoal, category: LifeCategory) => boolean = () => true) {
    this.#isOpen = isOpen;
  }

  *mine(root: GameNode): Generator<Find> {
    const wantsRaces = this.#isOpen('capture', 'semeai');
    const wantsGroups = this.#isOpen('kill', 'life-and-death') || this.#isOpen('live', 'life-and-death');
    const fought = new Set<Point>();
    for (const siege of wantsRaces || wantsGroups ? sieges(root) : []) {
      const stones = fightersOf(siege.group, false);
      if (stones.some((stone) => fought.has(stone))) continue;
      const problem = (wantsRaces && this.#find(siege, true)) || (wantsGroups && this.#find(siege, false));
      if (!problem) continue;
      for (const stone of fightersOf(siege.group, problem.category === 'semeai')) fought.add(stone);
      this.#shapes.add(groupKey(problem, problem.line[0]));
      yield { problem, move: siege.move };
    }
  }

  #find(siege: Siege, isRace: boolean): SearchProblem | null {
    const diagram = diagramOf(siege, isRace);
    if (!diagram || blemishOf(diagram) !== null) return null;
    for (const question of questionsIn(diagram)) {
      if (!this.#isOpen(aimOf(question), isRace ? 'semeai' : 'life-and-death')) continue;
      const result = sift(question, (answer) => !this.#shapes.has(groupKey(question, answer)));
      if (result === 'fails' || result === 'no need') return null;
      if (typeof result !== 'string' && isPlainlyAsked(result)) return result;
    }
    return null;
  }
}
