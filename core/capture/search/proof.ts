import type { Fight } from './fight.ts';
import { ATTACKER, DEFENDER, NOWHERE } from './grid.ts';
import { NEVER, SAFE_LIBERTIES } from './horizon.ts';
import { Sketch, WORKS } from './sketch.ts';
import { OPEN, UNPROVED } from './table.ts';
import { Zones } from './zones.ts';

/** How fast the allowance is raised. Small steps find the simplest attack, whose proof is the smallest. */
const DEEPENING = 2;

/**
 * Proves a capture against every legal reply. The defender passes first. Each move outside the zone of that
 * proof fails as the pass does, so only the moves inside it are tried. A pass on the way to a node stands for
 * a stray stone that could be anywhere outside the zone, and `strays` counts them.
 */
export class Proof {
  readonly zones: Zones;
  /** The move of the side that won the last node to return. */
  move = NOWHERE;
  /** Whether a ko has played any part in what has been proved. */
  metKo = false;

  readonly #fight: Fight;
  readonly #sketch: Sketch;
  allowance = 0;

  constructor(fight: Fight) {
    this.#fight = fight;
    this.#sketch = new Sketch(fight);
    this.zones = new Zones(fight.grid);
  }

  reset(allowance: number): void {
    this.allowance = allowance;
    this.metKo = false;
    this.#sketch.reset();
    this.zones.reset();
  }

  /** Whether the attacker, moving first, captures. */
  attack(allowance: number, strays: number): boolean {
    const fight = this.#fight;
    const { grid, table } = fight;
    const { zones } = this;
    fight.countNode();
    const capture = fight.capturingMove();
    if (capture !== NOWHERE) {
      if (grid.takesKo(ATTACKER, capture)) this.metKo = true;
      zones.clear();
      zones.addNoKo(capture);
      return this.#succeed(capture, strays);
    }
    const entry = table.entry(grid, ATTACKER);
    const kept = table.zone[entry];
    if (kept === OPEN) return false;
    if (kept !== UNPROVED && table.strays[entry] >= strays) {
      zones.restore(kept);
      this.move = table.move[entry];
      return true;
    }

    table.zone[entry] = OPEN;
    while (this.#guess(entry, allowance)) {
      const move = table.move[entry];
      grid.play(ATTACKER, move);
      const holds = this.defend(allowance - table.cost[entry], strays);
      grid.undo();
      if (holds) {
        zones.clear();
        zones.addChild();
        this.#succeed(move, strays);
        table.zone[entry] = zones.save();
        table.strays[entry] = strays;
        table.move[entry] = move;
        return true;
      }
      table.enough[entry] = NEVER;
    }
    table.zone[entry] = kept;
    return false;
  }

  /** Whether the attacker captures although the defender moves first. */
  defend(allowance: number, strays: number): boolean {
    const fight = this.#fight;
    const { grid, table } = fight;
    const { zones } = this;
    const { moves } = this.#sketch;
    fight.countNode();
    const entry = table.entry(grid, DEFENDER);
    zones.clear();
    if (fight.fewestLiberties() >= SAFE_LIBERTIES || !this.#refute(NOWHERE, allowance, strays + 1)) {
      return this.#fail(entry, allowance, NOWHERE);
    }

    const start = moves.top;
    this.#listReplies();
    for (let i = start; i < moves.top; i++) {
      moves.bringBest(i);
      const spot = moves.spots[i];
      if (spot === grid.ko) this.metKo = true;
      if (!grid.isLegal(DEFENDER, spot)) zones.addForbidden(spot, strays);
      else if (!this.#refute(spot, allowance, strays)) {
        moves.top = start;
        return this.#fail(entry, allowance, spot);
      }
    }
    moves.top = start;
    return true;
  }

  /** Finds the cheapest attack that beats the natural defences, and leaves its move in the table. */
  #guess(entry: number, limit: number): boolean {
    const { table } = this.#fight;
    let allowance = Math.min(limit, table.enough[entry] < NEVER ? table.enough[entry] : table.need[entry]);
    for (;;) {
      const need = this.#sketch.attack(allowance);
      if (need === WORKS) return true;
      if (need > limit) return false;
      allowance = Math.min(limit, Math.max(need, allowance + DEEPENING));
    }
  }

  /** Pushes the empty spots of the zone, with the scores of those that are natural defences. */
  #listReplies(): void {
    const { moves, defences } = this.#sketch;
    const start = moves.top;
    const end = this.zones.listVacant(moves.spots, start);
    moves.top = end;
    defences.list();
    for (let i = start; i < end; i++) {
      moves.scores[i] = 0;
      for (let j = end; j < moves.top; j++)
        if (moves.spots[j] === moves.spots[i]) moves.scores[i] = moves.scores[j];
    }
    moves.top = end;
  }

  #refute(reply: number, allowance: number, strays: number): boolean {
    const { grid } = this.#fight;
    grid.play(DEFENDER, reply);
    const isRefuted = this.attack(allowance, strays);
    grid.undo();
    if (isRefuted) this.zones.addChild();
    return isRefuted;
  }

  #succeed(move: number, strays: number): true {
    if (move !== NOWHERE && move === this.#fight.grid.ko) this.metKo = true;
    this.zones.addAttack(move, strays);
    this.zones.guard(strays);
    this.move = move;
    return true;
  }

  #fail(entry: number, allowance: number, reply: number): false {
    this.#fight.table.need[entry] = allowance + 1;
    this.move = reply;
    return false;
  }
}
