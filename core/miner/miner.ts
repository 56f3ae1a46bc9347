import type { Point } from '../board/point.ts';
import type { Question } from '../reader/question.ts';
import { read } from '../reader/reader.ts';
import { solve } from '../reader/solve.ts';
import type { GameNode } from '../record/tree.ts';
import { mapTerrain } from '../terrain/terrain.ts';
import { LEVELS, targetStones, type SearchProblem } from '../problem/problem.ts';
import { clearings, spacing, trimmed } from './clear.ts';
import { EVERYTHING, prospects, type Demand } from './demand.ts';
import { captureDraft, draftOf, escapeDraft, type Draft } from './drafts.ts';
import { fightKey } from './fight-key.ts';
import { poseProblem } from '../problem/assess.ts';
import { sightings, type Sighting } from './sightings.ts';
import { flawOf, hasRival, isPrize, isUnsettled, othersFailPlainly } from './worth.ts';

export interface Find {
  readonly problem: SearchProblem;
  /** The number of moves that the game had reached. */
  readonly move: number;
}

/** Targets that come this close to an earlier problem's, in one game, are the same fight going on. */
const SAME_FIGHT = 2;

/** Solves a draft in full. Null if that shows a flaw after all. */
function posed(draft: Draft): SearchProblem | null {
  const problem = poseProblem(draft, solve(draft));
  const isGood = problem.line[0] === draft.line[0] && flawOf(problem) === null && othersFailPlainly(problem);
  return isGood ? problem : null;
}

/** Finds good problems in games. It remembers the shapes that it has met, and poses none of them twice. */
export class Miner {
  protected readonly demand: Demand;
  readonly #shapes = new Set<string>();
  /** A fight is sighted again at each move beside it, and a joseki in game after game. */
  readonly #attempts = new Set<string>();

  constructor(demand = EVERYTHING) {
    this.demand = demand;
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
      const problem = target.stones.some(isNear) ? null : this.find(sighting);
      if (!problem) continue;
      fought.push(...targetStones(attack));
      this.exclude(attack);
      this.exclude(problem);
      yield { problem, move };
    }
  }

  protected find(sighting: Sighting): SearchProblem | null {
    return this.examine(sighting);
  }

  /** Whether this is the first time that the shape is tried in this way. */
  protected isFresh(question: Question, way: string): boolean {
    const shape = fightKey(question);
    if (this.#shapes.has(shape) || this.#attempts.has(way + shape)) return false;
    this.#attempts.add(way + shape);
    return true;
  }

  protected examine(sighting: Sighting, isOpen = this.demand.isOpen): SearchProblem | null {
    const { attack } = sighting;
    for (const draft of this.#drafts(sighting, isOpen)) {
      const { goal, category, level } = draft;
      // Clearing the board can make a problem a level easier.
      const isWanted = [draft, { ...draft, level: LEVELS[Math.max(0, level - 2)] }].some(this.demand.accepts);
      if (!isWanted || !isPrize(attack, category) || !this.isFresh(attack, goal + category)) continue;
      const problem = isUnsettled(attack, 'quick') ? this.polish(draft) : null;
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
    const mayEscape = !sighting.isAltered && attack.targets.length === 1;
    const escape = mayEscape && isOpen('escape', capture.category) ? escapeDraft(capture) : null;
    if (!escape) yield capture;
    // A parry in one move shows less of the technique than the capture does.
    else yield* escape.line.length > 1 ? [escape, capture] : [capture, escape];
  }

  protected polish(real: Draft): SearchProblem | null {
    return hasRival(real, real.line[0]) ? null : this.barest(real);
  }

  /** The barest diagram that keeps the answer and is a good problem. The search ends if `edit` gives up on one. */
  protected barest(
    real: Draft,
    reach = Infinity,
    edit = (cleared: Question): Question | null => cleared,
  ): SearchProblem | null {
    for (const cleared of clearings(real, reach)) {
      if (this.#shapes.has(fightKey(cleared)) || !isUnsettled(cleared, 'quick')) continue;
      const question = edit(cleared);
      if (!question) return null;
      const draft = this.sound(question, real);
      if (draft) return mapTerrain(real.position).dead.includes(real.targets[0]) ? null : this.finish(draft);
    }
    return null;
  }

  /** The question's draft, if it has the model's answer and technique, is wanted, and shows no flaw yet. */
  protected sound(question: Question, model: Pick<Draft, 'line' | 'category'>): Draft | null {
    if (this.#shapes.has(fightKey(question)) || !isUnsettled(question, 'quick')) return null;
    const draft = draftOf(question);
    if (draft?.line[0] !== model.line[0] || draft.category !== model.category) return null;
    return this.demand.accepts(draft) && flawOf(draft) === null && !hasRival(draft, draft.line[0])
      ? draft
      : null;
  }

  protected finish(draft: Draft): SearchProblem | null {
    return posed(trimmed(draft, (question) => this.sound(question, draft)));
  }
}
