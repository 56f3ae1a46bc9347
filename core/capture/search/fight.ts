import { ATTACKER, Grid, MAX_PLY, NOWHERE } from './grid.ts';
import { SAFE_LIBERTIES } from './horizon.ts';
import { Table } from './table.ts';

/** Thrown through the search when a question has used its nodes. */
export const EXHAUSTED = new Error('The search ran out of nodes');

/** The state that the parts of the search share while they answer one question. */
export class Fight {
  readonly grid = new Grid();
  readonly table = new Table();
  /** One stone of each target chain. */
  targets: readonly number[] = [];
  nodes = 0;
  maxNodes = 0;

  begin(targets: readonly number[], maxNodes: number): void {
    this.targets = targets;
    this.maxNodes = maxNodes;
    this.nodes = 0;
    this.table.clear();
  }

  countNode(): void {
    if (this.nodes >= this.maxNodes || this.grid.ply >= MAX_PLY - 1) throw EXHAUSTED;
    this.nodes++;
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
}
