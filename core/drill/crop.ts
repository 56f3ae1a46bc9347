import { adjacentChains, chainsAt } from '../board/chain.ts';
import { EMPTY } from '../board/colour.ts';
import { allPoints, PASS, xOf, yOf, type Area, type Point, type Size } from '../board/point.ts';
import type { Problem } from '../problem/problem.ts';
import type { Enclosure } from '../reader/life/question.ts';

/** Lines around the fight: room for a net, and enough that the frame does not point at the answer. */
const MARGIN = 2;
/** A cut this near the edge would hide the edge, which decides most fights. */
const EDGE_PULL = 2;
/** With fewer lines the stones are drawn comically large. */
const MIN_LINES = 7;
/** A board with no more stones than this is a diagram, in which each stone is there for a reason. */
const DIAGRAM_STONES = 45;
/** A neighbour with this few liberties may be captured in the fight, so all of it has to be seen. */
const WEAK_LIBERTIES = 3;

type Span = readonly [low: number, high: number];

function padded(values: readonly number[], side: number, margin: number): Span {
  const low = Math.min(...values) - margin;
  const high = Math.max(...values) + margin;
  return [low <= EDGE_PULL ? 0 : low, high >= side - 1 - EDGE_PULL ? side - 1 : high];
}

function widened([low, high]: Span, lines: number, side: number): Span {
  const length = Math.min(side, Math.max(lines, high - low + 1));
  const start = Math.max(0, Math.min(side - length, low - Math.floor((length - (high - low + 1)) / 2)));
  // One line short of the edge looks like a slip of the knife.
  return [start === 1 ? 0 : start, start + length === side - 1 ? side - 1 : start + length - 1];
}

/** A part of the board, square where the board allows, that shows the points with room around them. */
export function cropAround(size: Size, points: readonly Point[], margin = MARGIN): Area {
  const onBoard = points.filter((point) => point !== PASS);
  const shown = onBoard.length > 0 ? onBoard : allPoints(size);
  const across = padded(
    shown.map((point) => xOf(size, point)),
    size.width,
    margin,
  );
  const down = padded(
    shown.map((point) => yOf(size, point)),
    size.height,
    margin,
  );
  const lines = Math.max(MIN_LINES, across[1] - across[0] + 1, down[1] - down[0] + 1);
  const [left, right] = widened(across, lines, size.width);
  const [top, bottom] = widened(down, lines, size.height);
  return { left, top, right, bottom };
}

type Fight = Pick<Problem, 'position' | 'answers' | 'line' | 'category'> & {
  readonly targets?: readonly Point[];
  readonly enclosure?: Enclosure;
};

/** The part of the board that a problem needs, or null for all of it, as a ladder does. */
export function cropOf({ position, targets = [], enclosure, answers, line, category }: Fight): Area | null {
  if (category === 'shicho') return null;
  const stones = allPoints(position).filter((point) => position.cells[point] !== EMPTY);
  const chains = chainsAt(position, targets);
  const weak = chains
    .flatMap((chain) => adjacentChains(position, chain))
    .filter(({ liberties }) => liberties.length <= WEAK_LIBERTIES);
  const fight = [...chains, ...weak].flatMap((chain) => [...chain.stones, ...chain.liberties]);
  const needed = [...fight, ...(enclosure?.area ?? []), ...answers, ...line];
  const isDiagram = stones.length <= DIAGRAM_STONES || targets.length === 0;
  const crop = isDiagram ? cropAround(position, [...stones, ...needed], 1) : cropAround(position, needed);
  const points = (crop.right - crop.left + 1) * (crop.bottom - crop.top + 1);
  return points < position.cells.length ? crop : null;
}

export function isInArea(size: Size, area: Area, point: Point): boolean {
  const x = xOf(size, point);
  const y = yOf(size, point);
  return x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
}

/** The crop, grown if need be to take in points that play has reached. */
export function cropWith(size: Size, crop: Area | null, points: readonly Point[]): Area | null {
  const outside = points.filter((point) => crop && point !== PASS && !isInArea(size, crop, point));
  if (!crop || outside.length === 0) return crop;
  const corners = [crop.top * size.width + crop.left, crop.bottom * size.width + crop.right];
  return cropAround(size, [...corners, ...outside], 1);
}
