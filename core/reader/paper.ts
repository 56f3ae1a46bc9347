import { PASS, type Point } from '../board/point.ts';
import { checkTargets, goalOf, type Question } from './question.ts';
import type { Reading } from './reader.ts';
import { Placement } from './search/frame.ts';
import { ATTACKER, DEFENDER, Grid, NOWHERE, STRIDE, VACANT, type Side } from './search/grid.ts';
import { tick } from './search/watch.ts';

const DEPTH = 15;
const GIVE_UP_LIBERTIES = 4;
/** The paper has no limit, and took ten minutes on one problem. This is a few seconds. */
const MAX_NODES = 20_000_000;
const DIAGONALS = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];

export interface PaperReading extends Reading {
  /** The line that the search expects, from the side to play. */
  readonly line: readonly Point[];
}

/** Depth-first alpha-beta on the target's liberties, which the attacker lowers and the defender raises. */
class PaperSearch {
  nodes = 0;
  /** The best line from the node that returned last. */
  line: number[] = [];
  readonly #grid: Grid;
  readonly #targets: readonly number[];

  constructor(grid: Grid, targets: readonly number[]) {
    this.#grid = grid;
    this.#targets = targets;
  }

  value(side: Side, depth: number, alpha: number, beta: number): number {
    const grid = this.#grid;
    const target = this.#weakestTarget();
    const liberties = target === NOWHERE ? 0 : Math.min(grid.liberties[target], GIVE_UP_LIBERTIES);
    this.line = [];
    if (++this.nodes > MAX_NODES || liberties === 0 || liberties === GIVE_UP_LIBERTIES || depth === 0)
      return liberties;

    let best = side === ATTACKER ? Infinity : -Infinity;
    let line: number[] = [];
    for (const spot of this.#moves(side, target)) {
      tick();
      grid.play(side, spot);
      const value = this.value(side === ATTACKER ? DEFENDER : ATTACKER, depth - 1, alpha, beta);
      grid.undo();
      if (side === ATTACKER ? value < best : value > best) {
        best = value;
        line = [spot, ...this.line];
      }
      if (side === ATTACKER) beta = Math.min(beta, value);
      else alpha = Math.max(alpha, value);
      if (alpha >= beta) break;
    }
    this.line = line;
    return best;
  }

  /** `NOWHERE` once a target has been taken. */
  #weakestTarget(): number {
    const { cells, chains, liberties } = this.#grid;
    if (this.#targets.some((spot) => cells[spot] !== DEFENDER)) return NOWHERE;
    return this.#targets.map((spot) => chains[spot]).reduce((a, b) => (liberties[b] < liberties[a] ? b : a));
  }

  /** The liberties, which change the count, and for the attacker then the diagonals. With no move, a pass. */
  #moves(side: Side, target: number): number[] {
    const grid = this.#grid;
    const spots = [...grid.rims.subarray(grid.rimStart[target], grid.rimEnd[target])].sort((a, b) => a - b);
    if (side === ATTACKER) {
      let stone = target;
      do {
        for (const step of DIAGONALS) if (!spots.includes(stone + step)) spots.push(stone + step);
        stone = grid.nextStone[stone];
      } while (stone !== target);
    }
    const moves = spots.filter((spot) => grid.cells[spot] === VACANT && grid.isLegal(side, spot));
    return moves.length > 0 ? moves : [NOWHERE];
  }
}

let paperGrid: Grid | undefined;

/** The reader of Maruyama and others, faults included. It knows no ko, so its verdict is never `ko`. */
export function readPaper(question: Question): PaperReading {
  checkTargets(question);
  paperGrid ??= new Grid();
  const frame = new Placement(question, paperGrid);
  const isAttacking = goalOf(question) === 'capture';
  const search = new PaperSearch(paperGrid, frame.targets);
  const captures = search.value(isAttacking ? ATTACKER : DEFENDER, DEPTH, 0, GIVE_UP_LIBERTIES) === 0;
  const { nodes } = search;
  if (nodes > MAX_NODES)
    return { verdict: 'unknown', move: null, isKoFavourable: false, nodes: MAX_NODES, line: [] };
  const line = search.line.map((spot) => frame.pointOf(spot));
  const move = captures === isAttacking ? (line[0] ?? PASS) : null;
  return { verdict: captures ? 'captures' : 'escapes', move, isKoFavourable: false, nodes, line };
}
