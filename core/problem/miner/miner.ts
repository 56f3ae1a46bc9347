import type { Point } from '../../board/point.ts';
import type { Category, Goal, Question } from '../../capture/question.ts';
import { read } from '../../capture/reader.ts';
import { solve } from '../../capture/solve.ts';
import { weakestTarget } from '../../capture/steps.ts';
import type { GameNode } from '../../record/tree.ts';
import { mapTerrain } from '../../terrain/terrain.ts';
import { LEVELS, type Problem } from '../problem.ts';
import { clearings, spacing } from './clear.ts';
import { netFrom, snapbacksFrom } from './compose.ts';
import { captureDraft, draftOf, escapeDraft, type Draft } from './drafts.ts';
import { fightKey } from './fight-key.ts';
import { BREAKER_REACH, netLine, withOnlyTheNet } from './nets.ts';
import { poseProblem } from './pose.ts';
import { prospects } from './prospect.ts';
import { sightings, type Sighting } from './sightings.ts';
import { flawOf, hasRival, isPrize, isUnsettled } from './worth.ts';

export interface Find {
  readonly problem: Problem;
  /** The number of moves that the game had reached. */
  readonly move: number;
}

/** What a caller still has a use for. Saying no early saves most of the reading. */
export interface Demand {
  readonly isOpen: (goal: Goal, category: Category) => boolean;
  readonly accepts: (draft: Draft) => boolean;
  /** Whether nets and snapbacks may be composed from a game's shapes, with stones added, removed or moved. */
  readonly mayCompose?: boolean;
}

const EVERYTHING: Demand = { isOpen: () => true, accepts: () => true };

/** Targets that come this close to an earlier problem's, in one game, are the same fight going on. */
const SAME_FIGHT = 2;

/** Solves a draft in full. Null if that shows a flaw after all. */
function posed(draft: Draft): Problem | null {
  const problem = poseProblem(draft, solve(draft));
  return problem.line[0] === draft.line[0] && flawOf(problem) === null ? problem : null;
}

/** Finds good problems in games. It remembers the shapes that it has met, and poses none of them twice. */
export class Miner {
  readonly #demand: Demand;
  readonly #shapes = new Set<string>();
  /** A fight is sighted again at each move beside it, and a joseki in game after game. */
  readonly #attempts = new Set<string>();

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
      const problem = target.stones.some(isNear)
        ? null
        : (this.#examine(sighting) ?? this.#compose(sighting));
      if (!problem) continue;
      fought.push(...target.stones);
      this.exclude(attack);
      this.exclude(problem);
      yield { problem, move };
    }
  }

  /** Whether this is the first time that the shape is tried in this way. */
  #isFresh(question: Question, way: string): boolean {
    const shape = fightKey(question);
    if (this.#shapes.has(shape) || this.#attempts.has(way + shape)) return false;
    this.#attempts.add(way + shape);
    return true;
  }

  #examine(sighting: Sighting, isOpen = this.#demand.isOpen): Problem | null {
    const { attack, target } = sighting;
    for (const draft of this.#drafts(sighting, isOpen)) {
      const { goal, category, level, line } = draft;
      // Clearing the board can make a problem a level easier.
      const isWanted = [draft, { ...draft, level: LEVELS[Math.max(0, level - 2)] }].some(
        this.#demand.accepts,
      );
      if (!isWanted || !isPrize(attack.position, target, category) || !this.#isFresh(attack, goal + category))
        continue;
      const isReworked = this.#demand.mayCompose === true && goal === 'capture' && category === 'geta';
      if (!isUnsettled(attack, 'quick') || (!isReworked && hasRival(draft, line[0]))) continue;
      const problem = this.#polish(draft, isReworked);
      if (problem) return problem;
    }
    return null;
  }

  /** The ways in which a sighting might be posed, the rarer kinds first. */
  *#drafts(sighting: Sighting, isOpen: Demand['isOpen']): Generator<Draft> {
    const { attack } = sighting;
    const possible = prospects(sighting, isOpen);
    if (possible.length === 0 || read(attack, 'quick').verdict !== 'captures') return;
    const capture = captureDraft(attack);
    if (!capture || !possible.includes(capture.category)) return;
    const escape = !sighting.isAltered && isOpen('escape', capture.category) ? escapeDraft(capture) : null;
    if (escape) yield escape;
    yield capture;
  }

  /** The barest diagram that keeps the answer and is a good problem. */
  #polish(real: Draft, isReworked: boolean): Problem | null {
    for (const cleared of clearings(real, isReworked ? BREAKER_REACH : Infinity)) {
      if (this.#shapes.has(fightKey(cleared)) || !isUnsettled(cleared, 'quick')) continue;
      const question = isReworked ? withOnlyTheNet(cleared, real.line) : cleared;
      // Reworking a net is dear, and a fuller diagram only has more ways to capture.
      if (!question) return null;
      const draft = this.#sound(question, real);
      if (draft) return mapTerrain(real.position).dead.includes(real.targets[0]) ? null : posed(draft);
    }
    return null;
  }

  /** The question's draft, if it has the model's answer and technique, is wanted, and shows no flaw yet. */
  #sound(question: Question, model: Pick<Draft, 'line' | 'category'>): Draft | null {
    if (this.#shapes.has(fightKey(question)) || !isUnsettled(question, 'quick')) return null;
    const draft = draftOf(question);
    if (draft?.line[0] !== model.line[0] || draft.category !== model.category) return null;
    return this.#demand.accepts(draft) && flawOf(draft) === null && !hasRival(draft, draft.line[0])
      ? draft
      : null;
  }

  #compose(sighting: Sighting): Problem | null {
    const { isOpen, mayCompose } = this.#demand;
    if (!mayCompose || sighting.isAltered) return null;
    for (const snapback of isOpen('capture', 'utte-gaeshi') ? snapbacksFrom(sighting) : []) {
      const problem = this.#examine(
        snapback,
        (goal, category) => goal === 'capture' && category === 'utte-gaeshi',
      );
      if (problem) return problem;
    }
    const shape = isOpen('capture', 'geta') ? netFrom(sighting) : null;
    if (!shape || !isPrize(shape.position, weakestTarget(shape), 'geta') || !this.#isFresh(shape, 'net'))
      return null;
    const line = netLine(shape);
    const rough = line && captureDraft(shape, line);
    const question = rough && this.#demand.accepts(rough) ? withOnlyTheNet(shape, rough.line) : null;
    const draft = rough && question && this.#sound(question, rough);
    return draft && posed(draft);
  }
}
