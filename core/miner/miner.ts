import type { Point } from '../board/point.ts';
import type { Category, Question } from '../reader/question.ts';
import { read } from '../reader/reader.ts';
import { solve } from '../reader/solve.ts';
import { weakestTarget } from '../reader/steps.ts';
import type { GameNode } from '../record/tree.ts';
import { mapTerrain } from '../terrain/terrain.ts';
import { LEVELS, type SearchProblem } from '../problem/problem.ts';
import { targetStones } from '../problem/targets.ts';
import { clearings, spacing } from './clear.ts';
import { snapbacksFrom, squeezesFrom } from './compose/mouths.ts';
import { BREAKER_REACH, netDrafts, withOnlyTheNet } from './compose/nets.ts';
import { oneExchangeEarlier } from './compose/rework.ts';
import { netShapesFrom } from './compose/shapes.ts';
import { EVERYTHING, type Demand } from './demand.ts';
import { captureDraft, draftOf, escapeDraft, type Draft } from './drafts.ts';
import { fightKey } from './fight-key.ts';
import { poseProblem } from '../problem/pose.ts';
import { prospects } from './prospect.ts';
import { sightings, type Sighting } from './sightings.ts';
import { trimmed } from './trim.ts';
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
      fought.push(...targetStones(attack));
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

  #examine(sighting: Sighting, isOpen = this.#demand.isOpen): SearchProblem | null {
    const { attack } = sighting;
    for (const draft of this.#drafts(sighting, isOpen)) {
      const { goal, category, level, line } = draft;
      // Clearing the board can make a problem a level easier.
      const isWanted = [draft, { ...draft, level: LEVELS[Math.max(0, level - 2)] }].some(
        this.#demand.accepts,
      );
      if (!isWanted || !isPrize(attack, category) || !this.#isFresh(attack, goal + category)) continue;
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
    const mayEscape = !sighting.isAltered && attack.targets.length === 1;
    const escape = mayEscape && isOpen('escape', capture.category) ? escapeDraft(capture) : null;
    if (escape) yield escape;
    yield capture;
  }

  /** The barest diagram that keeps the answer and is a good problem. */
  #polish(real: Draft, isReworked: boolean): SearchProblem | null {
    for (const cleared of clearings(real, isReworked ? BREAKER_REACH : Infinity)) {
      if (this.#shapes.has(fightKey(cleared)) || !isUnsettled(cleared, 'quick')) continue;
      const question = isReworked ? withOnlyTheNet(cleared, real.line) : cleared;
      // Reworking a net is dear, and a fuller diagram only has more ways to capture.
      if (!question) return null;
      const draft = this.#sound(question, real);
      if (draft) return mapTerrain(real.position).dead.includes(real.targets[0]) ? null : this.#finish(draft);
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

  #finish(draft: Draft): SearchProblem | null {
    return posed(trimmed(draft, (question) => this.#sound(question, draft)));
  }

  #compose(sighting: Sighting): SearchProblem | null {
    if (!this.#demand.mayCompose || sighting.isAltered || sighting.attack.targets.length > 1) return null;
    return this.#composeSacrifice(sighting) ?? this.#composeNet(sighting);
  }

  #composeSacrifice(sighting: Sighting): SearchProblem | null {
    const { isOpen } = this.#demand;
    const firstGood = (wanted: Category, attacks: readonly Question[]): SearchProblem | null => {
      for (const attack of attacks) {
        const problem = this.#examine(
          { attack, target: weakestTarget(attack), move: sighting.move, isAltered: true },
          (goal, category, form) => category === wanted && isOpen(goal, category, form),
        );
        if (problem) return problem;
      }
      return null;
    };
    const snapbacks = isOpen('capture', 'utte-gaeshi') ? snapbacksFrom(sighting) : [];
    const prepared = snapbacks.flatMap(oneExchangeEarlier).map(({ attack }) => attack);
    return (
      firstGood('utte-gaeshi', [...prepared, ...snapbacks]) ??
      firstGood('oi-otoshi', isOpen('capture', 'oi-otoshi', 'prepared') ? squeezesFrom(sighting) : [])
    );
  }

  #composeNet(sighting: Sighting): SearchProblem | null {
    for (const shape of this.#demand.isOpen('capture', 'geta') ? netShapesFrom(sighting) : []) {
      if (!isPrize(shape, 'geta') || !this.#isFresh(shape, 'net')) continue;
      for (const rough of netDrafts(shape)) {
        if (!this.#demand.accepts(rough) || !this.#isFresh(rough, 'edit')) continue;
        const question = withOnlyTheNet(rough, rough.line);
        const draft = question && this.#sound(question, rough);
        const problem = draft && this.#finish(draft);
        if (problem) return problem;
      }
    }
    return null;
  }
}
