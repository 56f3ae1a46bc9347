import { ATTACKER, DEFENDER, MAX_PLY, NOWHERE, type Side } from '../search/grid.ts';
import type { SearchGoal, Pace } from '../search/proof.ts';
import { ALONE, Attacks, FAR, isAlone, NEAR } from './attacks.ts';
import { Defences } from './defences.ts';
import type { CaptureState } from './fight.ts';
import { Settler } from './settle.ts';
import { TUNING } from './tuning.ts';

/** The goal of taking a chain. Only the attacker's wins are proofs: his failures hold within the horizon. */
export class CaptureGoal implements SearchGoal {
  readonly pace: Pace = {
    patience: TUNING.patience,
    shares: { [ATTACKER]: 16 / TUNING.otherAttacksDivisor, [DEFENDER]: TUNING.otherDefences },
    stretches: { [ATTACKER]: TUNING.otherAttacksDivisor, [DEFENDER]: 1 },
  };
  readonly provesFailure = false;
  readonly attacks: Attacks;
  readonly defences: Defences;
  readonly #fight: CaptureState;
  readonly #settler: Settler;
  /** By ply, for the current line: the defender's moves, the positions, and the passes that he has made. */
  readonly #replies = new Int16Array(MAX_PLY);
  readonly #positions = new Int32Array(MAX_PLY);
  readonly #strays = new Int16Array(MAX_PLY + 1);

  constructor(fight: CaptureState) {
    this.#fight = fight;
    this.#settler = new Settler(fight);
    this.attacks = new Attacks(fight);
    this.defences = new Defences(fight);
  }

  get #straysNow(): number {
    return this.#strays[this.#fight.grid.ply];
  }

  nodeFor(side: Side): number {
    return this.#fight.nodeAt(side, this.#straysNow);
  }

  expand(node: number, side: Side): void {
    if (side === DEFENDER) this.defences.list();
    else if (this.#hasComeRound()) this.#fight.tree.settle(node, false);
    else if (!this.#settlesAtOnce(node)) this.attacks.list();
  }

  widen(node: number, edge: number): boolean {
    const spot = this.#fight.tree.spot[edge];
    if (spot !== NEAR && spot !== FAR) return false;
    this.attacks.widen(node, edge);
    return true;
  }

  play(side: Side, spot: number): Side {
    const fight = this.#fight;
    const { grid } = fight;
    if (isAlone(spot)) {
      fight.singleOut(spot - ALONE);
      return side;
    }
    fight.countNode();
    this.#replies[grid.ply] = side === DEFENDER ? spot : NOWHERE;
    this.#positions[grid.ply] = grid.hashLow ^ grid.ko ^ (grid.spent << 10);
    this.#strays[grid.ply + 1] = this.#straysNow + (side === DEFENDER && spot === NOWHERE ? 1 : 0);
    grid.play(side, spot);
    return side === ATTACKER ? DEFENDER : ATTACKER;
  }

  undo(_side: Side, spot: number): void {
    if (isAlone(spot)) this.#fight.aimAtAll();
    else this.#fight.grid.undo();
  }

  narrow(node: number, side: Side, edge: number): boolean {
    const { tree } = this.#fight;
    tree.toll[edge] = -1;
    const isPass = side === DEFENDER && edge === tree.firstEdge[node];
    if (isPass) this.#settler.completeDefences(node);
    return isPass;
  }

  win(node: number, side: Side, edge: number): void {
    if (side === ATTACKER) this.#settler.byAttack(node, edge, this.#straysNow);
    else this.#fight.tree.settle(node, false);
  }

  lose(node: number, side: Side): void {
    if (side === DEFENDER) this.#settler.byDefences(node, this.#straysNow);
    else this.#fight.tree.settle(node, false);
  }

  /** Whether a pass has brought back an earlier position. It has one more stray, so the tree takes it for a new one. */
  #hasComeRound(): boolean {
    const { ply, hashLow, ko, spent } = this.#fight.grid;
    if (ply === 0 || this.#replies[ply - 1] !== NOWHERE) return false;
    for (let earlier = ply - 2; earlier >= 0; earlier -= 2)
      if (this.#positions[earlier] === (hashLow ^ ko ^ (spent << 10))) return true;
    return false;
  }

  #settlesAtOnce(node: number): boolean {
    const { grid, targets } = this.#fight;
    const capture = this.#fight.capturingMove();
    if (capture !== NOWHERE) {
      this.#settler.byCapture(node, capture, this.#straysNow);
      return true;
    }
    for (let ply = grid.ply - 1; ply >= 0; ply -= 2) {
      const stone = this.#replies[ply];
      if (grid.cells[stone] !== DEFENDER || grid.chains[stone] === grid.chains[targets[0]]) continue;
      if (this.#settler.byTwin(node, stone, this.#straysNow)) return true;
    }
    return false;
  }
}
