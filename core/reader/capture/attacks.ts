import type { CaptureState } from './fight.ts';
import { ATTACKER, NOWHERE, STRIDE } from '../search/grid.ts';
import { SAFE_LIBERTIES } from '../search/horizon.ts';
import { CHOICE, HOPE, surprise, TUNING } from './tuning.ts';

/** Two spots on the border, which as moves stand for the attacks that have not been listed yet. */
export const NEAR = 1;
export const FAR = 2;
/** The rest of the border's first row stands for going after one target alone: this spot, plus its index. */
export const ALONE = 3;
export const isAlone = (spot: number): boolean => spot >= ALONE && spot < STRIDE;
/**
 * With several targets in view, the moves about one dilute those about another, and a plain net is lost beyond the
 * horizon. So up to this ply, which is the answer to a move that threatens two, each is also read alone.
 */
const LAST_ALONE_PLY = 2;

const NO_GUESS = 1 << 20;

/** Lists the attacker's moves as edges of the tree: the liberties, and the rest only if the search asks. */
export class Attacks {
  readonly #fight: CaptureState;
  #hope = 0;

  constructor(fight: CaptureState) {
    this.#fight = fight;
  }

  list(): void {
    const { grid, surroundings, features, targets, tree, horizon } = this.#fight;
    let near = NO_GUESS;
    for (let i = 0; i < targets.length; i++) {
      if (!this.#begin(targets[i])) continue;
      // One stone takes one liberty from an extension, so a longer one can only be blocked on its own spot.
      if (surroundings.longest <= SAFE_LIBERTIES || this.#mayLetGo) {
        const doubt = Math.min(TUNING.maxNearSurprise, surprise(features.sum(CHOICE)));
        near = Math.min(near, TUNING.quietGuess + ((TUNING.nearPerSurprise * doubt) >> 4));
      }
      if (this.#mayLetGo && grid.ply > 0 && grid.ply <= LAST_ALONE_PLY && ALONE + i < STRIDE)
        tree.addEdge(ALONE + i, 0, 1, TUNING.attackDisproof);
      this.#add(0);
    }
    if (near < horizon) tree.addEdge(NEAR, 0, near, TUNING.unlistedDisproof);
    if (grid.ko !== NOWHERE && !grid.mayRetake(ATTACKER))
      tree.addEdge(NOWHERE, TUNING.waitToll, TUNING.waitGuess, TUNING.attackDisproof);
  }

  /** Replaces a node's `NEAR` or `FAR` edge with the attacks that it stands for. */
  widen(node: number, placeholder: number): void {
    const { surroundings, targets, tree } = this.#fight;
    const isFar = tree.spot[placeholder] === FAR;
    const first = tree.edges;
    let hasFar = false;
    for (let edge = tree.firstEdge[node], end = edge + tree.edgeCount[node]; edge < end; edge++) {
      if (edge !== placeholder) tree.copyEdge(edge);
    }
    for (let i = 0; i < targets.length; i++) {
      if (!this.#begin(targets[i]) || (surroundings.longest > SAFE_LIBERTIES && !this.#mayLetGo)) continue;
      surroundings.findNear();
      const from = isFar ? surroundings.found : surroundings.count;
      if (isFar) surroundings.findFar();
      else if (surroundings.longest < SAFE_LIBERTIES) hasFar = true;
      this.#add(from);
    }
    if (hasFar) tree.addEdge(FAR, 0, tree.ownGuess[placeholder] + TUNING.farGuess, TUNING.attackDisproof);
    tree.setEdges(node, first);
  }

  /** Whether a move is legal, and leaves a lone target no extension to safety. */
  isViable(spot: number): boolean {
    const { grid, surroundings } = this.#fight;
    if (surroundings.longest >= SAFE_LIBERTIES && !this.#mayLetGo) {
      for (let i = 0; i < surroundings.count; i++)
        if (surroundings.extensionAfter(i, spot) >= SAFE_LIBERTIES) return false;
    }
    return grid.isLegal(ATTACKER, spot) && !this.#fight.takesTarget(spot);
  }

  /** With several targets, an attack may leave each a way to safety: the defender has time to take only one. */
  get #mayLetGo(): boolean {
    return this.#fight.targets.length > 1;
  }

  /** Looks round a target and describes the fight, unless the target has escaped. */
  #begin(target: number): boolean {
    const { grid, surroundings, room, features } = this.#fight;
    const chain = grid.chains[target];
    if (grid.liberties[chain] >= SAFE_LIBERTIES) return false;
    surroundings.begin(chain);
    if (surroundings.eyes >= 2 || (surroundings.exits >= 2 && !this.#mayLetGo)) return false;
    room.measure(surroundings);
    features.ofFight();
    this.#hope = features.sum(HOPE);
    return true;
  }

  #add(from: number): void {
    const { surroundings, features, tree, horizon } = this.#fight;
    for (let i = from; i < surroundings.found; i++) {
      const spot = surroundings.spots[i];
      if (!this.isViable(spot)) continue;
      if (surroundings.count === 2 && i < 2) {
        tree.addEdge(spot, 0, TUNING.atariGuess, TUNING.attackDisproof);
        continue;
      }
      features.ofMove(ATTACKER, spot);
      const oddness = Math.min(TUNING.maxSurprise, surprise(features.sum(CHOICE)));
      const doubt = Math.min(TUNING.maxSurprise, surprise(this.#hope + features.sum(HOPE)));
      const toll =
        (surroundings.count === 1 ? TUNING.delayToll : TUNING.quietToll) +
        ((TUNING.tollPerSurprise * oddness) >> 4);
      const guess = TUNING.quietGuess + ((TUNING.guessPerSurprise * doubt) >> 4);
      if (toll + guess < horizon) tree.addEdge(spot, toll, guess, TUNING.attackDisproof);
    }
  }
}
