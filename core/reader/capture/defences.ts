import type { CaptureState } from './fight.ts';
import { AREA, DEFENDER, NOWHERE } from '../search/grid.ts';
import { SAFE_LIBERTIES } from '../search/horizon.ts';
import { DEFENCE, TUNING } from './tuning.ts';

/** Puts an extension to safety above, and a pass in atari below, any score that the model gives. */
const DECISIVE = 1000;
const WHOLE = 256;
/** A share halves for every two bits of score. */
const SHARES = Int16Array.from({ length: 256 }, (_, gap) => Math.round(WHOLE * 2 ** (-gap / 32)));

/** Finds and ranks the defender's natural moves. */
export class Defences {
  /** Left by `score`: the moves, of which the first is the pass, and their scores. */
  readonly spots = new Int16Array(4 * AREA);
  readonly scores = new Int32Array(4 * AREA);
  count = 0;
  readonly #fight: CaptureState;

  constructor(fight: CaptureState) {
    this.#fight = fight;
  }

  score(): void {
    const { grid, targets } = this.#fight;
    const enough = this.#fight.fewestLiberties() === 1 ? 2 : SAFE_LIBERTIES;
    this.spots[0] = NOWHERE;
    this.scores[0] = -DECISIVE;
    this.count = 1;
    for (let i = 0; i < targets.length && this.count < 3 * AREA; i++) {
      if (grid.liberties[grid.chains[targets[i]]] < enough) this.#scoreFor(grid.chains[targets[i]]);
    }
  }

  /** Adds the pass and then the best of the others to the tree, as edges. */
  list(): void {
    this.score();
    const { spots, scores, count } = this;
    const isInAtari = scores[0] === -DECISIVE;
    let best = scores[0];
    for (let i = 1; i < count; i++) if (scores[i] > best) best = scores[i];
    this.#add(NOWHERE, best - scores[0], isInAtari);
    for (let taken = 1; taken < count && taken <= TUNING.breadth; taken++) {
      let top = taken;
      for (let i = taken + 1; i < count; i++) if (scores[i] > scores[top]) top = i;
      this.#add(spots[top], best - scores[top], isInAtari);
      spots[top] = spots[taken];
      scores[top] = scores[taken];
    }
  }

  #scoreFor(target: number): void {
    const { grid, surroundings, room, features } = this.#fight;
    const { spots, scores } = this;
    surroundings.begin(target);
    if (surroundings.count === 1) surroundings.findCaptures();
    else surroundings.findNear();
    const hasChoice = surroundings.found > 1;
    if (hasChoice) room.measure(surroundings);
    if (surroundings.count > 1) {
      features.ofFight();
      scores[0] = Math.max(scores[0], features.sum(DEFENCE));
    }
    for (let i = 0; i < surroundings.found; i++) {
      const spot = surroundings.spots[i];
      if (!grid.isLegal(DEFENDER, spot)) continue;
      let score = i < surroundings.count && surroundings.extensions[i] >= SAFE_LIBERTIES ? DECISIVE : 0;
      if (hasChoice) {
        features.ofMove(DEFENDER, spot);
        score += features.sum(DEFENCE);
      }
      spots[this.count] = spot;
      scores[this.count++] = score;
    }
  }

  #add(spot: number, gap: number, isInAtari: boolean): void {
    const share = SHARES[Math.min(SHARES.length - 1, (gap * TUNING.decay) >> 4)];
    const toll = Math.min(TUNING.maxDefenceToll, ((TUNING.defenceToll * (WHOLE - share)) / share) | 0);
    const guess = isInAtari
      ? TUNING.forcedGuess
      : TUNING.defenceGuess + ((TUNING.bestDefenceGuess * share) >> 8);
    this.#fight.tree.addEdge(spot, toll, TUNING.defenceDisproof, guess);
  }
}
