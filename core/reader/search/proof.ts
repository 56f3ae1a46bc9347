import { ALONE, Attacks, FAR, NEAR } from '../capture/attacks.ts';
import { Defences } from '../capture/defences.ts';
import type { Fight } from '../capture/fight.ts';
import { ATTACKER, DEFENDER, MAX_PLY, NOWHERE, STRIDE, type Side } from './grid.ts';
import { Settler } from '../capture/settle.ts';
import { ABSENT, COMPLETE, EXPANDED, INFINITE, OPEN } from './tree.ts';
import { TUNING } from '../capture/tuning.ts';

/** Sums count a position once for each way to it, so they can explode. They must never pass for settled. */
const MOST_UNSETTLED = INFINITE >> 1;

/** Depth-first proof-number search: each side always works on the move that seems nearest to settled for it. */
export class Proof {
  readonly attacks: Attacks;
  readonly defences: Defences;
  readonly #fight: Fight;
  readonly #settler: Settler;
  /** The defender's moves on the current line, by ply. */
  readonly #replies = new Int16Array(MAX_PLY);
  /** The positions on the current line, by ply. */
  readonly #positions = new Int32Array(MAX_PLY);
  /** Left by weighing a node: the mover's most promising edge, and the number of the next best. */
  #best = ABSENT;
  #runnerUp = 0;

  constructor(fight: Fight) {
    this.#fight = fight;
    this.#settler = new Settler(fight);
    this.attacks = new Attacks(fight);
    this.defences = new Defences(fight);
  }

  /** Searches the grid's position until it is settled or its proof number reaches the horizon. Returns its node. */
  search(side: Side, strays: number): number {
    const node = this.#reach(side, strays);
    this.#deepen(node, side, strays, this.#fight.horizon, INFINITE);
    return node;
  }

  play(side: Side, spot: number): void {
    const { grid } = this.#fight;
    this.#fight.countNode();
    this.#replies[grid.ply] = side === DEFENDER ? spot : NOWHERE;
    this.#positions[grid.ply] = grid.hashLow ^ grid.ko ^ (grid.spent << 10);
    grid.play(side, spot);
  }

  /** Whether a pass has brought back an earlier position. It has one more stray, so the tree takes it for a new one. */
  #hasComeRound(): boolean {
    const { ply, hashLow, ko, spent } = this.#fight.grid;
    if (ply === 0 || this.#replies[ply - 1] !== NOWHERE) return false;
    for (let earlier = ply - 2; earlier >= 0; earlier -= 2)
      if (this.#positions[earlier] === (hashLow ^ ko ^ (spent << 10))) return true;
    return false;
  }

  /** Works on a node until one of its numbers reaches its limit. */
  #deepen(node: number, side: Side, strays: number, proofLimit: number, disproofLimit: number): void {
    const { grid, tree } = this.#fight;
    const { proof, disproof } = tree;
    if (proof[node] === 0 || disproof[node] === 0) return;
    tree.flags[node] |= OPEN;
    for (;;) {
      if (side === ATTACKER) this.#weighAttacks(node, strays);
      else this.#weighDefences(node, strays);
      if (proof[node] >= proofLimit || disproof[node] >= disproofLimit) break;

      const edge = this.#best;
      const spot = tree.spot[edge];
      if (spot === NEAR || spot === FAR) {
        this.attacks.widen(node, edge);
        continue;
      }
      const known = tree.child[edge];
      const patience = this.#runnerUp + (this.#runnerUp >> 4) * TUNING.patience + 1;
      let childProofLimit = Math.min(proofLimit, patience) - tree.toll[edge];
      let childDisproofLimit = Math.min(disproofLimit, patience) - tree.toll[edge];
      if (side === ATTACKER) {
        const room = (disproofLimit - disproof[node]) * TUNING.otherAttacksDivisor;
        childDisproofLimit = Math.min(
          INFINITE,
          (known === ABSENT ? TUNING.attackDisproof : disproof[known]) + room,
        );
      } else {
        const room = proofLimit - proof[node];
        childProofLimit = Math.min(INFINITE, (known === ABSENT ? tree.guess[edge] : proof[known]) + room);
      }

      const isAlone = spot >= ALONE && spot < STRIDE;
      const next = side === ATTACKER && !isAlone ? DEFENDER : ATTACKER;
      const nextStrays = side === DEFENDER && spot === NOWHERE ? strays + 1 : strays;
      if (isAlone) this.#fight.singleOut(spot - ALONE);
      else this.play(side, spot);
      const child = known === ABSENT ? this.#reach(next, nextStrays) : known;
      tree.child[edge] = child;
      if (
        proof[child] < childProofLimit &&
        disproof[child] < childDisproofLimit &&
        (tree.flags[child] & OPEN) === 0
      ) {
        this.#deepen(child, next, nextStrays, childProofLimit, childDisproofLimit);
      }
      if (isAlone) this.#fight.aimAtAll();
      else grid.undo();
    }
    tree.flags[node] &= ~OPEN;
  }

  /** The node for the grid's position, with its moves listed and its numbers set. */
  #reach(side: Side, strays: number): number {
    const { grid, tree } = this.#fight;
    const node = tree.nodeAt(grid, side, strays);
    if (tree.flags[node] & EXPANDED) return node;
    const first = tree.edges;
    tree.flags[node] = EXPANDED;
    // Memory may run out below, and what an earlier question left here must not pass for a proof.
    tree.proof[node] = tree.disproof[node] = 1;
    tree.setEdges(node, first);
    if (side === DEFENDER) {
      this.defences.list();
      tree.setEdges(node, first);
      this.#weighDefences(node, strays);
    } else if (this.#hasComeRound()) {
      tree.proof[node] = INFINITE;
      tree.disproof[node] = 0;
    } else if (!this.#settlesAtOnce(node, strays)) {
      this.attacks.list();
      tree.setEdges(node, first);
      this.#weighAttacks(node, strays);
    }
    return node;
  }

  #settlesAtOnce(node: number, strays: number): boolean {
    const { grid, targets } = this.#fight;
    const capture = this.#fight.capturingMove();
    if (capture !== NOWHERE) {
      this.#settler.byCapture(node, capture, strays);
      return true;
    }
    for (let ply = grid.ply - 1; ply >= 0; ply -= 2) {
      const stone = this.#replies[ply];
      if (grid.cells[stone] !== DEFENDER || grid.chains[stone] === grid.chains[targets[0]]) continue;
      if (this.#settler.byTwin(node, stone, strays)) return true;
    }
    return false;
  }

  #weighAttacks(node: number, strays: number): void {
    const { tree } = this.#fight;
    const { proof, disproof, flags, child } = tree;
    let least = INFINITE;
    let runnerUp = INFINITE;
    let sum = 0;
    let most = 0;
    for (let edge = tree.firstEdge[node], end = edge + tree.edgeCount[node]; edge < end; edge++) {
      const next = child[edge];
      let toProve = tree.guess[edge];
      let toDisprove = tree.spot[edge] === NEAR ? TUNING.unlistedDisproof : TUNING.attackDisproof;
      if (next !== ABSENT) {
        toProve = proof[next];
        toDisprove = disproof[next];
        if (toProve === 0) return this.#settler.byAttack(node, edge, strays);
        // A line that comes back to an earlier position has failed.
        if (toDisprove === 0 || flags[next] & OPEN) continue;
      }
      toProve += tree.toll[edge];
      sum += toDisprove;
      if (toDisprove > most) most = toDisprove;
      if (toProve < least) {
        runnerUp = least;
        least = toProve;
        this.#best = edge;
      } else if (toProve < runnerUp) runnerUp = toProve;
    }
    proof[node] = least;
    disproof[node] = Math.min(MOST_UNSETTLED, most + (((sum - most) / TUNING.otherAttacksDivisor) | 0));
    this.#runnerUp = runnerUp;
  }

  #weighDefences(node: number, strays: number): void {
    const { tree } = this.#fight;
    const { proof, disproof, flags, child } = tree;
    const pass = child[tree.firstEdge[node]];
    if ((flags[node] & COMPLETE) === 0 && pass !== ABSENT && proof[pass] === 0)
      this.#settler.completeDefences(node);
    let least = INFINITE;
    let runnerUp = INFINITE;
    let sum = 0;
    let most = 0;
    for (let edge = tree.firstEdge[node], end = edge + tree.edgeCount[node]; edge < end; edge++) {
      const next = child[edge];
      let toProve = tree.guess[edge];
      let toDisprove = TUNING.defenceDisproof;
      if (next !== ABSENT) {
        toProve = proof[next];
        toDisprove = disproof[next];
        if (toProve === 0) continue;
        if (toDisprove === 0 || flags[next] & OPEN) {
          proof[node] = INFINITE;
          disproof[node] = 0;
          return;
        }
      }
      toDisprove += tree.toll[edge];
      sum += toProve;
      if (toProve > most) most = toProve;
      if (toDisprove < least) {
        runnerUp = least;
        least = toDisprove;
        this.#best = edge;
      } else if (toDisprove < runnerUp) runnerUp = toDisprove;
    }
    if (sum === 0) return this.#settler.byDefences(node, strays);
    proof[node] = Math.min(MOST_UNSETTLED, most + (((sum - most) * TUNING.otherDefences) >> 4));
    disproof[node] = Math.min(MOST_UNSETTLED, least);
    this.#runnerUp = runnerUp;
  }
}
