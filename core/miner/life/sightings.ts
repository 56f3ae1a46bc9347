import { Board } from '../../board/board.ts';
import { EMPTY } from '../../board/colour.ts';
import { lineOf, neighbours, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { enclose, type EnclosedGroup } from '../../reader/life/enclose.ts';
import { Layout } from '../../reader/life/layout.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../../record/replay.ts';
import type { GameNode } from '../../record/tree.ts';

/** A small group that is shut in, as it stood just before a move was played beside it. */
export interface Siege {
  readonly layout: Layout;
  readonly group: EnclosedGroup;
  /** The number of moves that the game had reached. */
  readonly move: number;
}

/** The move that settles a corner or side group is on one of the first lines, and the group is not far above. */
const SETTLING_LINE = 2;
const HIGHEST_LINE = 6;
/** What fits a diagram, and is worth one. */
const STONES = { fewest: 3, most: 12 };
const MOST_EMPTIES = 20;

/**
 * A stone's group and its room, as far as the points that touch the enemy. Null once that is too much for a
 * problem, which is soon for nearly every group, and spares them a `Layout`.
 */
function smallGroupAt(position: Position, stone: Point): Point[] | null {
  const { cells } = position;
  const colour = cells[stone];
  const reached = new Set([stone]);
  let stones = 0;
  for (const point of reached) {
    if (cells[point] === colour) stones++;
    if (stones > STONES.most || reached.size - stones > MOST_EMPTIES) return null;
    if (lineOf(position, point) > HIGHEST_LINE) return null;
    const around = neighbours(position, point);
    const isFrontier = cells[point] === EMPTY && around.some((next) => cells[next] === -colour);
    for (const next of around)
      if (cells[next] === colour || (cells[next] === EMPTY && !isFrontier)) reached.add(next);
  }
  return stones < STONES.fewest ? null : [...reached].sort((a, b) => a - b);
}

/** The groups that a game's moves near the edge may have settled, each in every shape that it took. */
export function* sieges(root: GameNode): Generator<Siege> {
  const board = new Board(sizeOf(root));
  const seen = new Set<string>();
  let move = 0;
  for (const node of mainLine(root)) {
    const point = moveOf(board, node)?.point;
    if (point !== undefined && point !== PASS && lineOf(board, point) <= SETTLING_LINE && !board.ko) {
      const position = board.toPosition();
      const near = neighbours(position, point).flatMap((next) =>
        position.cells[next] === EMPTY ? neighbours(position, next) : [next],
      );
      let layout: Layout | undefined;
      for (const stone of new Set(near.filter((each) => position.cells[each] !== EMPTY))) {
        const shape = smallGroupAt(position, stone)?.join();
        if (shape === undefined || seen.has(shape)) continue;
        seen.add(shape);
        layout ??= new Layout(position);
        const chain = layout.chainAt(stone);
        const pocket = chain && layout.pocketOf(chain);
        const group = pocket && pocket.empties.length <= MOST_EMPTIES ? enclose(layout, stone) : null;
        if (group && !group.isInEye) yield { layout, group, move };
      }
    }
    applyNode(board, node);
    if (point !== undefined) move++;
  }
}
