import { Attacks, FLOOR } from './attacks.ts';
import { Defences } from './defences.ts';
import type { Fight } from './fight.ts';
import { ATTACKER, DEFENDER, NOWHERE } from './grid.ts';
import { MoveStack } from './moves.ts';

/** What both searches return when the attack works. Any other value is the allowance that it would need. */
export const WORKS = 0;

/** The defences tried at a node. More would mostly repeat a refutation that the proof must make anyway. */
const BREADTH = 6;
const FIRST = 1 << 20;

/**
 * Reads as a player does, with only natural moves for the defender. So a failure is final, since the
 * defence that it found is real, but a success is a guess that the proof has to confirm.
 */
export class Sketch {
  readonly moves = new MoveStack();
  readonly #fight: Fight;
  readonly #attacks: Attacks;
  readonly defences: Defences;

  constructor(fight: Fight) {
    this.#fight = fight;
    this.#attacks = new Attacks(fight, this.moves);
    this.defences = new Defences(fight, this.moves);
  }

  reset(): void {
    this.moves.top = 0;
    this.#attacks.reset();
    this.defences.reset();
  }

  attack(allowance: number): number {
    const fight = this.#fight;
    const { grid, table } = fight;
    const fewest = fight.fewestLiberties();
    if (FLOOR[fewest] > allowance) return FLOOR[fewest];
    if (fewest === 1 && fight.capturingMove() !== NOWHERE) return WORKS;
    fight.countNode();
    const entry = table.entry(grid, ATTACKER);
    const known = table.need[entry];
    if (known > allowance) return known;
    if (table.enough[entry] <= allowance) return WORKS;

    const { moves } = this;
    const start = moves.top;
    let need = this.#attacks.list(allowance);
    this.#promote(start, table.move[entry]);
    // A line that comes back to this position has failed.
    table.need[entry] = allowance + 1;
    for (let i = start; i < moves.top; i++) {
      moves.bringBest(i);
      const cost = moves.costs[i];
      grid.play(ATTACKER, moves.spots[i]);
      const outcome = this.defend(allowance - cost);
      grid.undo();
      if (outcome === WORKS) {
        table.need[entry] = known;
        table.enough[entry] = allowance;
        table.cost[entry] = cost;
        table.move[entry] = moves.spots[i];
        moves.top = start;
        return WORKS;
      }
      need = Math.min(need, cost + outcome);
    }
    moves.top = start;
    table.need[entry] = need;
    return need;
  }

  defend(allowance: number): number {
    const fight = this.#fight;
    const { grid, table } = fight;
    fight.countNode();
    const entry = table.entry(grid, DEFENDER);
    if (table.need[entry] > allowance) return table.need[entry];
    if (table.enough[entry] <= allowance) return WORKS;

    const { moves } = this;
    const start = moves.top;
    this.defences.list();
    this.#promote(start, table.move[entry]);
    const end = Math.min(moves.top, start + BREADTH);
    for (let i = start; i < end; i++) {
      moves.bringBest(i);
      grid.play(DEFENDER, moves.spots[i]);
      const need = this.attack(allowance);
      grid.undo();
      if (need === WORKS) continue;
      table.need[entry] = need;
      table.move[entry] = moves.spots[i];
      moves.top = start;
      return need;
    }
    moves.top = start;
    table.enough[entry] = allowance;
    return WORKS;
  }

  #promote(start: number, spot: number): void {
    const { moves } = this;
    if (spot === NOWHERE) return;
    for (let i = start; i < moves.top; i++) if (moves.spots[i] === spot) moves.scores[i] += FIRST;
  }
}
