import type { Point } from '../../board/point.ts';
import type { Category, Goal, Question } from '../../capture/question.ts';
import { read } from '../../capture/reader.ts';
import { solve } from '../../capture/solve.ts';
import type { GameNode } from '../../record/tree.ts';
import { mapTerrain } from '../../terrain/terrain.ts';
import type { Problem } from '../problem.ts';
import { clearings, spacing } from './clear.ts';
import { captureDraft, draftOf, escapeDraft, type Draft } from './drafts.ts';
import { fightKey } from './fight-key.ts';
import { BREAKER_REACH, netLine, withOnlyTheNet } from './nets.ts';
import { poseProblem } from './pose.ts';
import { prospects } from './prospect.ts';
import { sightings, type Sighting } from './sightings.ts';
import { flawOf, isPrize, isUnsettled, rivalsOf } from './worth.ts';

export interface Find {
  readonly problem: Problem;
  /** The number of moves that the game had reached. */
  readonly move: number;
}

/** What a caller still has a use for. Saying no early saves most of the reading. */
export interface Demand {
  readonly isOpen: (goal: Goal, category: Category) => boolean;
  readonly accepts: (draft: Draft) => boolean;
}

const EVERYTHING: Demand = { isOpen: () => true, accepts: () => true };

/** Targets that come this close to an earlier problem's, in one game, are the same fight going on. */
const SAME_FIGHT = 2;

const hasRival = (draft: Draft): boolean => rivalsOf(draft, draft.line[0]).next().done !== true;

/** Finds good problems in games. It remembers the shapes that it has met, and poses none of them twice. */
export class Miner {
  readonly #demand: Demand;
  readonly #shapes = new Set<string>();

  constructor(demand = EVERYTHING) {
    this.#demand = demand;
  }

  /** Marks a shape as posed already. */
  exclude(question: Question): void {
    this.#shapes.add(fightKey(question));
  }

  *mine(root: GameNode): Generator<Find> {
    const fought: Point[] = [];
    for (const sighting of sightings(root)) {
      const { attack, target, move } = sighting;
      const isNear = (stone: Point): boolean =>
        fought.some((old) => spacing(attack.position, old, stone) <= SAME_FIGHT);
      const problem = target.stones.some(isNear) ? null : this.#examine(sighting);
      if (!problem) continue;
      fought.push(...target.stones);
      this.exclude(attack);
      this.exclude(problem);
      yield { problem, move };
    }
  }

  #examine(sighting: Sighting): Problem | null {
    const { attack, target } = sighting;
    for (const draft of this.#drafts(sighting)) {
      if (!this.#demand.accepts(draft) || !isPrize(attack.position, target, draft.category)) continue;
      if (this.#shapes.has(fightKey(attack))) return null;
      const isNet = draft.goal === 'capture' && draft.category === 'geta';
      if (!isUnsettled(attack, 'quick') || (!isNet && hasRival(draft))) continue;
      const problem = this.#polish(draft, isNet);
      if (problem) return problem;
    }
    return null;
  }

  /** The ways in which a sighting might be posed, the rarer kinds first. */
  *#drafts(sighting: Sighting): Generator<Draft> {
    const { attack } = sighting;
    const { isOpen } = this.#demand;
    const possible = prospects(sighting, isOpen);
    if (possible.length === 0 || read(attack, 'quick').verdict !== 'captures') return;
    const capture = captureDraft(attack);
    const net = possible.includes('geta') && capture?.category !== 'geta' ? netLine(attack) : null;
    const netted = net && captureDraft(attack, net);
    if (netted) yield netted;
    if (!capture || !possible.includes(capture.category)) return;
    const escape = isOpen('escape', capture.category) ? escapeDraft(capture) : null;
    if (escape) yield escape;
    yield capture;
  }

  /** The barest diagram that keeps the answer and is a good problem. */
  #polish(real: Draft, isNet: boolean): Problem | null {
    const [answer] = real.line;
    for (const cleared of clearings(real, isNet ? BREAKER_REACH : Infinity)) {
      if (this.#shapes.has(fightKey(cleared)) || !isUnsettled(cleared, 'quick')) continue;
      const question = isNet ? withOnlyTheNet(cleared, real.line) : cleared;
      const draft = question && draftOf(question);
      if (draft?.line[0] !== answer || draft.category !== real.category) continue;
      if (!this.#demand.accepts(draft)) return null;
      if (flawOf(draft) !== null || hasRival(draft)) continue;
      if (mapTerrain(real.position).dead.includes(real.targets[0])) return null;
      const problem = poseProblem(draft, solve(draft));
      if (problem.line[0] === answer && flawOf(problem) === null) return problem;
    }
    return null;
  }
}
