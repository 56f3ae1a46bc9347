import { xOf, yOf, type Point, type Size } from '../../core/board/point.ts';
import { starPoints } from '../../core/board/stars.ts';
import { seededRandom } from '../../core/random.ts';
import { isShown, range, type Frame } from './frame.ts';

export const STONE_RADIUS = 0.48;

/** How far the lines run on past a cut, to show that the board does. */
const OVERRUN = 0.55;

export const coordinatesOf = (size: Size, point: Point): string => `${xOf(size, point)} ${yOf(size, point)}`;

/** Lines of no length, which a round cap draws as discs: any number of stones in one element. */
export const dotsPath = (size: Size, points: readonly Point[]): string =>
  points.map((point) => `M${coordinatesOf(size, point)}h0`).join('');

export const starsPath = (frame: Frame): string =>
  dotsPath(
    frame.size,
    starPoints(frame.size).filter((point) => isShown(frame, point)),
  );

/** The inner lines, and the board's edges, which are drawn heavier. */
export function gridPaths({ size, area, edges }: Frame): { inner: string; outer: string } {
  const overrun = (isEdge: boolean): number => (isEdge ? 0 : OVERRUN);
  const paths = { inner: '', outer: '' };
  for (const x of range(area.left, area.right)) {
    const line = `M${x} ${area.top - overrun(edges.top)}V${area.bottom + overrun(edges.bottom)}`;
    paths[x === 0 || x === size.width - 1 ? 'outer' : 'inner'] += line;
  }
  for (const y of range(area.top, area.bottom)) {
    const line = `M${area.left - overrun(edges.left)} ${y}H${area.right + overrun(edges.right)}`;
    paths[y === 0 || y === size.height - 1 ? 'outer' : 'inner'] += line;
  }
  return paths;
}

/** Shapes about the origin, sized to sit on a stone. */
export const SHAPES = {
  triangle: 'm0 -.28l.243 .42h-.486z',
  square: 'm-.2 -.2h.4v.4h-.4z',
  circle: 'm-.23 0a.23 .23 0 1 0 .46 0a.23 .23 0 1 0 -.46 0z',
  cross: 'm-.18 -.18l.36 .36m0 -.36l-.36 .36',
  tick: 'm-.2 .01l.14 .15l.26 -.3',
};

/** Centres capitals and figures on their point. The font's own metrics are rounded too coarsely at this scale. */
export const CENTRING = '0.35em';

/** The size of a label's type, so that it fits on a stone. */
export const labelSize = (text: string): number => Math.min(0.54, 1.26 / Math.max(1, [...text].length));

/** Straight wood grain over a 100 by 100 square: long, slightly wandering lines, in `count` places. */
export function grainPath(seed: number, count: number): string {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const x = random() * 104 - 2;
    // Neighbouring lines bend alike, as the rings of one tree do.
    const at = (phase: number): string => (x + 0.9 * Math.sin(x / 17 + phase) + random() * 0.35).toFixed(2);
    return `M${at(0)} 0C${at(1.2)} 33 ${at(2.6)} 66 ${at(3.3)} 100`;
  }).join('');
}
