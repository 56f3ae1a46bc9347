import { BLACK, WHITE, type Cell, type Colour } from './colour.ts';
import { isShown, range, type Frame } from './frame.ts';
import { COLUMN_LETTERS, isOnBoard, pointAt, xOf, yOf, type Point, type Size } from './point.ts';

/** The lines that carry star points along one side: the corner stars' two, and the middle one if it exists. */
function starLines(side: number): { corners: number[]; middle: number[] } {
  const inset = side >= 12 ? 3 : 2;
  return {
    corners: side >= 7 ? [inset, side - 1 - inset] : [],
    middle: side >= 5 && side % 2 === 1 ? [(side - 1) / 2] : [],
  };
}

/** Shorter sides have no star in the middle, as on the usual 9×9 and 13×13 boards. */
const SIDE_STARS_FROM = 15;

export function starPoints(size: Size): Point[] {
  const columns = starLines(size.width);
  const rows = starLines(size.height);
  const cross = (xs: number[], ys: number[]): Point[] =>
    ys.flatMap((y) => xs.map((x) => pointAt(size, x, y)));
  return [
    ...cross(columns.corners, rows.corners),
    ...cross(columns.middle, rows.middle),
    ...(size.width >= SIDE_STARS_FROM ? cross(columns.middle, rows.corners) : []),
    ...(size.height >= SIDE_STARS_FROM ? cross(columns.corners, rows.middle) : []),
  ].sort((a, b) => a - b);
}

// The one drawing of a board, as SVG markup in units of a cell: for the page, its thumbnails and saved pictures.
// Lines and coordinates take the colour `currentColor`.

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Also drops the control characters that XML forbids. */
export const escape = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : escape(value)}"`;
  });
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

export const stops = (...list: [offset: number, colour: string, opacity?: number][]): string[] =>
  list.map(([offset, colour, opacity]) =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
  );

export const STONE_RADIUS = 0.48;

/** How far the lines run on past a cut, to show that the board does. */
const OVERRUN = 0.55;

export const coordinatesOf = (size: Size, point: Point): string => `${xOf(size, point)} ${yOf(size, point)}`;

/** Lines of no length, which a round cap draws as discs: any number of stones in one element. */
const dotsPath = (size: Size, points: readonly Point[]): string =>
  points.map((point) => `M${coordinatesOf(size, point)}h0`).join('');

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

/** How far coordinates stand from the outermost line: clear of a stone on it. */
const LABEL_OFFSET = 0.83;

function drawCoordinates({ area, labelled, size, box }: Frame): string {
  const text = (isWanted: boolean, x: number, y: number, words: string | number): string =>
    isWanted ? tag('text', { x, y, dy: CENTRING }, String(words)) : '';
  // On a small or cropped board the cells are large, and the coordinates should not grow with them.
  const fontSize = Math.min(0.38, 0.12 + Math.max(box.width, box.height) * 0.0135);
  return tag(
    'g',
    { fill: 'currentColor', 'fill-opacity': 0.8, 'font-size': fontSize, 'text-anchor': 'middle' },
    ...range(area.left, area.right).flatMap((x) => [
      text(labelled.top, x, area.top - LABEL_OFFSET, COLUMN_LETTERS[x]),
      text(labelled.bottom, x, area.bottom + LABEL_OFFSET, COLUMN_LETTERS[x]),
    ]),
    ...range(area.top, area.bottom).flatMap((y) => [
      text(labelled.left, area.left - LABEL_OFFSET, y, size.height - y),
      text(labelled.right, area.right + LABEL_OFFSET, y, size.height - y),
    ]),
  );
}

/** The lines' widths in pixels. Fine ones are for a small board, where snapping them to pixels would space them unevenly. */
const LINES = {
  full: { inner: 1, outer: 1.6, opacity: 0.6, rendering: 'crispEdges' },
  fine: { inner: 0.75, outer: 1.25, opacity: 0.5, rendering: undefined },
} as const;

/** The lines, the star points and the coordinates. */
export function drawGrid(frame: Frame, weight: keyof typeof LINES = 'full'): string {
  const { inner, outer, opacity, rendering } = LINES[weight];
  const paths = gridPaths(frame);
  const line = {
    stroke: 'currentColor',
    'vector-effect': 'non-scaling-stroke',
    'shape-rendering': rendering,
  };
  const stars = starPoints(frame.size).filter((point) => isShown(frame, point));
  return [
    tag('path', { d: paths.inner, ...line, 'stroke-width': inner, 'stroke-opacity': opacity }),
    tag('path', {
      d: paths.outer,
      ...line,
      'stroke-width': outer,
      'stroke-opacity': 0.85,
      'stroke-linecap': 'square',
    }),
    tag('path', {
      d: dotsPath(frame.size, stars),
      stroke: 'currentColor',
      'stroke-width': 0.19,
      'stroke-linecap': 'round',
    }),
    frame.labelled.left || frame.labelled.right ? drawCoordinates(frame) : '',
  ].join('');
}

/** The shell's growth lines run another way on each of these, so that neighbours differ. */
const SHELL_ANGLES = [20, 75, 130, 205, 290];
const SHELL_LINES = [0.74, 0.79, 0.82, 0.86, 0.89, 0.93, 0.96];

/** The paints of shaded stones. `id` keeps them apart from those of another board on the page. */
function stonePaints(id: string): string {
  const gradient = (name: string, attributes: Attributes, list: string[]): string =>
    tag('radialGradient', { id: `${id}-${name}`, ...attributes }, ...list);
  const [shade, grain] = ['#2b1800', '#8d8060'];
  const growthLines = SHELL_LINES.flatMap((at) =>
    stops([at - 0.01, grain, 0], [at, grain, 0.09], [at + 0.01, grain, 0]),
  );
  return tag(
    'defs',
    {},
    gradient('shadow', {}, stops([0.68, shade, 0.5], [0.86, shade, 0.16], [1, shade, 0])),
    gradient(
      'slate',
      { cx: 0.36, cy: 0.3, r: 0.75 },
      stops([0, '#646870'], [0.3, '#34373d'], [0.7, '#191a1e'], [1, '#0b0c0e']),
    ),
    gradient(
      'shell',
      { cx: 0.38, cy: 0.32, r: 0.75 },
      stops([0, '#fff'], [0.5, '#f7f5ee'], [0.82, '#e2ded2'], [1, '#bfb9a9']),
    ),
    ...SHELL_ANGLES.map((angle, index) =>
      gradient(
        `lines-${index}`,
        { cx: -1.6, r: 2.6, gradientTransform: `rotate(${angle} .5 .5)` },
        growthLines,
      ),
    ),
  );
}

const FADED = { 'fill-opacity': 0.58, stroke: 'currentColor', 'stroke-opacity': 0.55, 'stroke-width': 0.03 };

/**
 * Shaded stones, of which the faded ones cast no shadow. They come in pieces, a row at a time, so that a page
 * need only replace the pieces that a move changes.
 */
export function drawStones(
  size: Size,
  cells: readonly Cell[],
  faded: ReadonlySet<Point>,
  id: string,
): string[] {
  const rows = range(0, size.height - 1).map((y) =>
    range(0, size.width - 1)
      .map((x) => pointAt(size, x, y))
      .filter((point) => cells[point]),
  );
  // Written out, since this is done for every stone at every step.
  const disc = (point: Point, radius: number, rest: string): string =>
    `<circle cx="${xOf(size, point)}" cy="${yOf(size, point)}" r="${radius}"${rest}/>`;
  const paint = (name: string): string => ` fill="url(#${id}-${name})"`;
  const stone = (point: Point): string => {
    const isBlack = cells[point] === BLACK;
    const look = ` data-stone="${isBlack ? 'black' : 'white'}"${paint(isBlack ? 'slate' : 'shell')}`;
    if (faded.has(point)) return tag('g', FADED, disc(point, STONE_RADIUS, look));
    const lines = paint(`lines-${(point * 7 + (point >> 3)) % SHELL_ANGLES.length}`);
    return disc(point, STONE_RADIUS, look) + (isBlack ? '' : disc(point, STONE_RADIUS, lines));
  };
  const shadows = (row: readonly Point[]): string =>
    tag(
      'g',
      { fill: `url(#${id}-shadow)`, transform: 'translate(.045 .07)' },
      ...row.filter((point) => !faded.has(point)).map((point) => disc(point, 0.58, '')),
    );
  return [stonePaints(id), ...rows.map(shadows), ...rows.map((row) => tag('g', {}, ...row.map(stone)))];
}

/** One line round some stones, which runs between them and their neighbours. */
export function drawOutline(size: Size, stones: readonly Point[]): string {
  if (stones.length === 0) return '';
  const isOutside = (x: number, y: number): boolean =>
    !isOnBoard(size, x, y) || !stones.includes(pointAt(size, x, y));
  // The part of it in one quarter of a stone's cell.
  const quarter = (x: number, y: number, dx: number, dy: number): string => {
    const [side, end, corner] = [`${x + dx / 2} ${y}`, `${x} ${y + dy / 2}`, `${x + dx / 2} ${y + dy / 2}`];
    if (!isOutside(x + dx, y)) return isOutside(x, y + dy) ? `M${end}L${corner}` : '';
    return isOutside(x, y + dy) ? `M${side}A.5 .5 0 0 ${dx === dy ? 1 : 0} ${end}` : `M${side}L${corner}`;
  };
  const d = stones
    .flatMap((stone) =>
      [-1, 1].flatMap((dx) => [-1, 1].map((dy) => quarter(xOf(size, stone), yOf(size, stone), dx, dy))),
    )
    .join('');
  return tag(
    'g',
    { 'data-outlined': stones.length, fill: 'none', 'stroke-linecap': 'round' },
    tag('path', { d, stroke: '#fff', 'stroke-width': 0.15 }),
    tag('path', { d, stroke: '#d9381e', 'stroke-width': 0.09 }),
  );
}

/** Unshaded stones in three elements, however many they are: for paper, and for a grid of boards that must scroll. */
export function drawFlatStones(frame: Frame, cells: readonly Cell[], isForPaper: boolean): string {
  const discs = (colour: Colour, stroke: string, width: number, opacity = 1): string => {
    const stones = [...cells.keys()].filter((point) => cells[point] === colour && isShown(frame, point));
    const d = dotsPath(frame.size, stones);
    return tag('path', {
      d,
      stroke,
      'stroke-width': width,
      'stroke-opacity': opacity,
      'stroke-linecap': 'round',
    });
  };
  return isForPaper
    ? discs(BLACK, '#000', 0.96) + discs(WHITE, '#000', 0.97) + discs(WHITE, '#fff', 0.84)
    : discs(BLACK, '#1d1f23', 0.96) + discs(WHITE, 'currentColor', 0.97, 0.7) + discs(WHITE, '#f8f6ef', 0.88);
}
