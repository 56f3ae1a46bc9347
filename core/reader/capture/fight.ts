import { Features } from './features.ts';
import { ATTACKER, Grid, MAX_PLY, NOWHERE } from '../search/grid.ts';
import { EXHAUSTED, PROOF_PER_ALLOWANCE, SAFE_LIBERTIES, type Limits } from '../search/horizon.ts';
import { Room } from './room.ts';
import { Surroundings } from './surroundings.ts';
import { Tree } from '../search/tree.ts';
import { tick } from '../search/watch.ts';
import { Zones } from './zones.ts';

/** The state that the parts of the search share while they answer one question. */
export class Fight {
  readonly grid = new Grid();
  readonly tree = new Tree();
  readonly zones = new Zones(this.grid);
  readonly surroundings = new Surroundings(this.grid);
  readonly room = new Room(this.grid);
  readonly features = new Features(this.grid, this.surroundings, this.room);
  /** One stone of each target chain. */
  targets: readonly number[] = [];
  /** All the targets, while the attacker is going after one of them alone. */
  #allTargets: readonly number[] = [];
  /** The proof number at which the attack is given up. */
  horizon = 0;
  nodes = 0;
  maxNodes = 0;

  begin(targets: readonly number[], { allowance, nodes }: Limits): void {
    this.targets = this.#allTargets = targets;
    this.lookAsFarAs(allowance);
    this.maxNodes = nodes;
    this.nodes = 0;
    this.tree.clear();
    this.zones.reset();
    this.surroundings.reset();
    this.room.reset();
  }

  lookAsFarAs(allowance: number): void {
    this.horizon = Math.round(allowance * PROOF_PER_ALLOWANCE);
  }

  /** Gives ko threats to the attacker or, if negative, to the defender. */
  shareThreats(threats: number): void {
    this.grid.threats = threats;
    this.tree.keepKoFreeProofs();
  }

  /** Goes after one target alone. Its positions get nodes of their own, since what fails on it may take another. */
  singleOut(index: number): void {
    this.targets = [this.#allTargets[index]];
    this.tree.salt = index + 1;
  }

  aimAtAll(): void {
    this.targets = this.#allTargets;
    this.tree.salt = 0;
  }

  countNode(): void {
    if (this.nodes >= this.maxNodes || this.grid.ply >= MAX_PLY - 1) throw EXHAUSTED;
    this.nodes++;
    tick();
  }

  /** The liberties of the weakest target, or `SAFE_LIBERTIES` if all have escaped. */
  fewestLiberties(): number {
    const { grid, targets } = this;
    let fewest = SAFE_LIBERTIES;
    for (let i = 0; i < targets.length; i++)
      fewest = Math.min(fewest, grid.liberties[grid.chains[targets[i]]]);
    return fewest;
  }

  /** The move that takes a target now. Taking a lone stone in a ko is not one while the defender has threats. */
  capturingMove(): number {
    const { grid, targets } = this;
    for (let i = 0; i < targets.length; i++) {
      const chain = grid.chains[targets[i]];
      if (grid.liberties[chain] > 1) continue;
      const spot = grid.firstLiberty(chain);
      if (grid.isLegal(ATTACKER, spot) && !(grid.threats < 0 && grid.takesKo(ATTACKER, spot))) return spot;
    }
    return NOWHERE;
  }

  takesTarget(spot: number): boolean {
    const { grid, targets } = this;
    for (let i = 0; i < targets.length; i++) {
      const chain = grid.chains[targets[i]];
      if (grid.liberties[chain] === 1 && grid.firstLiberty(chain) === spot) return true;
    }
    return false;
  }
}
