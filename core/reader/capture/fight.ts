import { CaptureFeatures } from './features.ts';
import { ATTACKER, DEFENDER, Grid, highKey, lowKey, MAX_PLY, NOWHERE, type Side } from '../search/grid.ts';
import { EXHAUSTED, PROOF_PER_ALLOWANCE, SAFE_LIBERTIES, type Limits } from '../search/horizon.ts';
import { Room } from './room.ts';
import { Surroundings } from './surroundings.ts';
import { Tree } from '../search/tree.ts';
import { tick } from '../search/watch.ts';
import { CaptureZones } from './zones.ts';

// With the zones and the grid, these come to about 60 MB, of which a question touches only what it uses.
const MAX_NODES = 450_000;
const MAX_EDGES = 2_600_000;
const BUCKETS = 1 << 17;

/** The state that the parts of the search share while they answer one question. */
export class CaptureState {
  readonly grid = new Grid();
  readonly tree = new Tree(MAX_NODES, MAX_EDGES, BUCKETS);
  /** For a proved node, where its zone is kept. */
  readonly zoneOf = new Int32Array(MAX_NODES);
  readonly zones = new CaptureZones(this.grid);
  readonly surroundings = new Surroundings(this.grid);
  readonly room = new Room(this.grid);
  readonly features = new CaptureFeatures(this.grid, this.surroundings, this.room);
  /** One stone of each target chain. */
  targets: readonly number[] = [];
  /** All the targets, while the attacker is going after one of them alone. */
  #allTargets: readonly number[] = [];
  /** The proof number at which the attack is given up. */
  horizon = 0;
  nodes = 0;
  maxNodes = 0;
  /** Parts the nodes of positions that are searched for different targets. */
  #salt = 0;

  begin(targets: readonly number[], { allowance, nodes }: Limits): void {
    this.targets = this.#allTargets = targets;
    this.lookAsFarAs(allowance);
    this.maxNodes = nodes;
    this.nodes = this.#salt = 0;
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
    this.#salt = index + 1;
  }

  aimAtAll(): void {
    this.targets = this.#allTargets;
    this.#salt = 0;
  }

  /** The node for the grid's position, which is made if it is new. */
  nodeAt(toPlay: Side, strays: number): number {
    const { grid } = this;
    return this.tree.nodeAt(grid.hashLow ^ turnKey(grid, toPlay, strays), grid.hashHigh ^ this.#salt);
  }

  /** With the attacker to play: the node where the defender passed in place of playing a stone, or `ABSENT`. */
  twinAt(strays: number, stone: number): number {
    const { grid } = this;
    const low = grid.hashLow ^ turnKey(grid, ATTACKER, strays + 1) ^ lowKey(DEFENDER, stone);
    return this.tree.find(low, grid.hashHigh ^ this.#salt ^ highKey(DEFENDER, stone));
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

/** Counts the threats that are gone, not those in hand, so that a proof with no ko serves whoever has them. */
const turnKey = (grid: Grid, toPlay: Side, strays: number): number =>
  Math.imul((strays << 16) + (grid.ko << 6) + (grid.spent << 2) + toPlay, 0x9e3779b1);
