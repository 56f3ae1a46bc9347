import { EMPTY } from '../../board/colour.ts';
import type { Scene } from './scene.ts';
import type { WeightTable, SlotSink } from './terms.ts';

/** A stone radiates this far along either axis, and this many steps in all. */
const RANGE = 4;
const STEPS = 6;
/** From this line inward the edge makes no difference. */
const INLAND_LINE = 6;

/** A stone's bearing on a point: by the point's line, how much further inland the stone is, and how far along. */
export const radiationTable = (firstSlot: number): WeightTable => ({
  name: 'radiation',
  shape: [INLAND_LINE, 2 * RANGE + 1, RANGE + 1],
  firstSlot,
});

/** The part of a slot that depends on one axis, for a point at `at` and a stone `offset` further on. */
function rowOf(side: number, at: number, offset: number): number {
  const fromFarEdge = side - 1 - at;
  const line = Math.min(at, fromFarEdge, INLAND_LINE - 1);
  const isInland = line === INLAND_LINE - 1;
  const inward = isInland
    ? Math.abs(offset)
    : at === fromFarEdge
      ? -Math.abs(offset)
      : at < fromFarEdge
        ? offset
        : -offset;
  return (line * (2 * RANGE + 1) + inward + RANGE) * (RANGE + 1);
}

const rowsBySide = new Map<number, number[][]>();

function rowsAlong(side: number): number[][] {
  let rows = rowsBySide.get(side);
  if (!rows) {
    rows = Array.from({ length: side }, (_, stone) =>
      Array.from({ length: side }, (_, at) => rowOf(side, at, stone - at)),
    );
    rowsBySide.set(side, rows);
  }
  return rows;
}

/** Counts each living stone's bearing on the empty points around it, once for each axis. */
export function countRadiation(
  { grid, cells }: Scene,
  life: readonly number[],
  table: WeightTable,
  tally: SlotSink,
): void {
  const { width, height } = grid;
  const [across, down] = [rowsAlong(width), rowsAlong(height)];
  cells.forEach((cell, stone) => {
    if (life[stone] <= 0) return;
    const amount = cell * life[stone];
    const stoneX = stone % width;
    const stoneY = (stone - stoneX) / width;
    const rowsX = across[stoneX];
    const rowsY = down[stoneY];
    for (let y = Math.max(0, stoneY - RANGE); y <= Math.min(height - 1, stoneY + RANGE); y++) {
      const dy = Math.abs(y - stoneY);
      const span = Math.min(RANGE, STEPS - dy);
      for (let x = Math.max(0, stoneX - span); x <= Math.min(width - 1, stoneX + span); x++) {
        const point = y * width + x;
        if (cells[point] !== EMPTY) continue;
        tally.add(point, table.firstSlot + rowsX[x] + dy, amount);
        tally.add(point, table.firstSlot + rowsY[y] + Math.abs(x - stoneX), amount);
      }
    }
  });
}
