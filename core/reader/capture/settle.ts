import { isAlone } from './attacks.ts';
import type { CaptureState } from './fight.ts';
import { AREA, ATTACKER, DEFENDER, NOWHERE } from '../search/grid.ts';
import { ABSENT, EXPANDED, HAS_KO } from '../search/tree.ts';
import { TUNING } from './tuning.ts';

/**
 * The steps by which a node comes to be proved, and so all that a capture's soundness rests on. Every move
 * outside the zone of the pass's proof fails as the pass does. A pass on the way to a node thus stands for a
 * stray stone that could be anywhere outside the zone, and `strays` counts them.
 */
export class Settler {
  readonly #fight: CaptureState;
  readonly #spots = new Int16Array(AREA);

  constructor(fight: CaptureState) {
    this.#fight = fight;
  }

  /** The attacker takes a target with this move. */
  byCapture(node: number, move: number, strays: number): void {
    const { grid, zones } = this.#fight;
    zones.clear();
    zones.addNoKo(move);
    this.#proveAttack(node, move, strays, grid.takesKo(ATTACKER, move) ? HAS_KO : 0);
  }

  /** The attacker's move along this edge leads to a proved node. */
  byAttack(node: number, edge: number, strays: number): void {
    const { tree, zones } = this.#fight;
    const child = tree.child[edge];
    if (isAlone(tree.spot[edge])) return this.#byLike(node, child);
    zones.clear();
    zones.addKept(this.#fight.zoneOf[child]);
    this.#proveAttack(node, tree.spot[edge], strays, tree.flags[child] & HAS_KO);
  }

  /** Proves the node if it is proved with a pass in place of this defending stone, which lies outside that zone. */
  byTwin(node: number, stone: number, strays: number): boolean {
    const { tree, zones } = this.#fight;
    const twin = this.#fight.twinAt(strays, stone);
    if (twin === ABSENT || tree.proof[twin] !== 0 || (tree.flags[twin] & EXPANDED) === 0) return false;
    if (zones.keptHas(this.#fight.zoneOf[twin], stone)) return false;
    this.#byLike(node, twin);
    return true;
  }

  /** Once the pass, a defender's first edge, is proved: replaces the others with the legal moves in its zone. */
  completeDefences(node: number): void {
    const { grid, tree, zones } = this.#fight;
    const spots = this.#spots;
    const pass = tree.firstEdge[node];
    const end = pass + tree.edgeCount[node];
    const count = zones.listVacant(this.#fight.zoneOf[tree.child[pass]], spots);
    const first = tree.edges;
    tree.copyEdge(pass);
    for (let i = 0; i < count; i++) {
      let edge = pass + 1;
      while (edge < end && tree.spot[edge] !== spots[i]) edge++;
      if (edge < end) tree.copyEdge(edge);
      else if (grid.isLegal(DEFENDER, spots[i]))
        tree.addEdge(spots[i], TUNING.oddToll, TUNING.defenceDisproof, TUNING.oddGuess);
    }
    tree.setEdges(node, first);
  }

  /** The pass is proved, and so is every move in its zone. */
  byDefences(node: number, strays: number): void {
    const { grid, tree, zones } = this.#fight;
    const spots = this.#spots;
    const pass = tree.firstEdge[node];
    let ko = 0;
    zones.clear();
    for (let edge = pass; edge < pass + tree.edgeCount[node]; edge++) {
      zones.addKept(this.#fight.zoneOf[tree.child[edge]]);
      ko |= tree.flags[tree.child[edge]] & HAS_KO;
    }
    const count = zones.listVacant(this.#fight.zoneOf[tree.child[pass]], spots);
    for (let i = 0; i < count; i++) {
      if (spots[i] === grid.ko) ko = HAS_KO;
      if (!grid.isLegal(DEFENDER, spots[i])) zones.addForbidden(spots[i], strays);
    }
    this.#prove(node, zones.keep(), ko);
  }

  #byLike(node: number, proved: number): void {
    const { tree } = this.#fight;
    tree.move[node] = tree.move[proved];
    this.#prove(node, this.#fight.zoneOf[proved], tree.flags[proved] & HAS_KO);
  }

  #proveAttack(node: number, move: number, strays: number, ko: number): void {
    const { grid, tree, zones } = this.#fight;
    zones.addAttack(move, strays);
    zones.guard(strays);
    tree.move[node] = move;
    this.#prove(node, zones.keep(), move !== NOWHERE && move === grid.ko ? HAS_KO : ko);
  }

  #prove(node: number, zone: number, ko: number): void {
    const { tree } = this.#fight;
    this.#fight.zoneOf[node] = zone;
    tree.flags[node] |= ko;
    tree.settle(node, true);
  }
}
