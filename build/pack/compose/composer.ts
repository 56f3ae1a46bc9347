import type { SearchProblem } from '../../../core/problem/problem.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import type { Category, Question } from '../../../core/reader/question.ts';
import { weakestTarget } from '../../../core/reader/steps.ts';
import type { Demand } from '../../../core/miner/demand.ts';
import { draftOf, type Draft } from '../../../core/miner/drafts.ts';
import { Miner } from '../../../core/miner/miner.ts';
import type { Sighting } from '../../../core/miner/sightings.ts';
import { isPrize } from '../../../core/miner/worth.ts';
import { threatens, withOneWayOut } from './escapes.ts';
import { snapbacksFrom, squeezesFrom } from './mouths.ts';
import { BREAKER_REACH, netDrafts, withOnlyTheNet } from './nets.ts';
import { oneExchangeEarlier, oneStoneAway } from './rework.ts';
import { netShapesFrom } from './shapes.ts';

/** Editing a net until nothing else works is dear, so a problem's variants get only so many attempts. */
const NET_TRIES = 10;
/** A capture that makes no escape is tried in so many other shapes. */
const ESCAPE_TRIES = 4;

/**
 * Nets and sacrifices with exactly one answer are too rare in games to fill the pack. So this miner also makes them
 * from a game's shapes, with stones added, removed or moved.
 */
export class Composer extends Miner {
  /** The escape from a capture's technique. One that the attacker goes on testing is better than a parry. */
  reverse({ position, toPlay, targets }: Question, category: Category): SearchProblem | null {
    const attack = { position, toPlay, targets };
    let tries = 0;
    for (const shape of [attack, ...shuffled(oneStoneAway(attack), seededRandom(targets[0]))]) {
      if (shape !== attack && !threatens(shape, category)) continue;
      const problem = this.#escapeFrom(shape, category);
      if (problem || tries++ === ESCAPE_TRIES) return problem;
    }
    return null;
  }

  #escapeFrom(attack: Question, category: Category): SearchProblem | null {
    const parries: Draft[] = [];
    for (const question of withOneWayOut(attack, category)) {
      const rough = draftOf(question);
      const draft = rough && this.sound(question, { ...rough, category });
      if (draft?.line.length === 1) parries.push(draft);
      const problem = draft && draft.line.length > 1 && this.finish(draft);
      if (problem) return problem;
    }
    return parries.length > 0 ? this.finish(parries[0]) : null;
  }

  /** The same technique in another shape, by one stone more or less. */
  vary(capture: SearchProblem): SearchProblem | null {
    const { position, toPlay, targets, category } = capture;
    const shapes = oneStoneAway({ position, toPlay, targets });
    if (category === 'geta') return this.#netIn([{ position, toPlay, targets }, ...shapes], NET_TRIES);
    const isOpen: Demand['isOpen'] = (goal, wanted, form) =>
      goal === 'capture' && wanted === category && this.demand.isOpen(goal, wanted, form);
    for (const attack of shapes) {
      const problem = this.examine({ attack, target: weakestTarget(attack), move: 0 }, isOpen);
      if (problem) return problem;
    }
    return null;
  }

  protected override find(sighting: Sighting): SearchProblem | null {
    const found = super.find(sighting);
    if (found || sighting.isAltered || sighting.attack.targets.length > 1) return found;
    return this.#composeSacrifice(sighting) ?? this.#composeNet(sighting);
  }

  /** A net that has rivals is edited until it has none. That is dear, and a fuller diagram would only have more. */
  protected override polish(real: Draft): SearchProblem | null {
    if (real.goal !== 'capture' || real.category !== 'geta') return super.polish(real);
    return this.barest(real, BREAKER_REACH, (cleared) => withOnlyTheNet(cleared, real.line));
  }

  #composeSacrifice(sighting: Sighting): SearchProblem | null {
    const { isOpen } = this.demand;
    const firstGood = (wanted: Category, attacks: readonly Question[]): SearchProblem | null => {
      for (const attack of attacks) {
        const problem = this.examine(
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
    return this.#netIn(this.demand.isOpen('capture', 'geta') ? netShapesFrom(sighting) : []);
  }

  #netIn(shapes: readonly Question[], tries = Infinity): SearchProblem | null {
    for (const shape of shapes) {
      if (!isPrize(shape, 'geta') || !this.isFresh(shape, 'net')) continue;
      for (const rough of netDrafts(shape)) {
        if (!this.demand.accepts(rough) || !this.isFresh(rough, 'edit')) continue;
        const question = withOnlyTheNet(rough, rough.line);
        const draft = question && this.sound(question, rough);
        const problem = draft && this.finish(draft);
        if (problem || --tries === 0) return problem || null;
      }
    }
    return null;
  }
}
