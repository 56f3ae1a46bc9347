import { BLACK } from '../board/colour.ts';
import { COLUMN_LETTERS, xOf, yOf, type Point, type Size } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { starPoints } from '../board/stars.ts';
import { KIND_FACTS, KINDS, type Kind } from './kind.ts';
import { terrainLayers, type Layer } from './outline.ts';
import { HATCH_OPACITY, HATCHES, OUTLINE_DASHES, OUTLINE_WIDTH, PAINTS } from './palette.ts';
import type { Terrain } from './terrain.ts';

export interface PictureOptions {
  readonly lastMove?: Point | null;
  readonly coordinates?: boolean;
  readonly hidden?: readonly Kind[];
  /** Names the picture for screen readers. */
  readonly title?: string;
  /** Whether to draw the legend, with each kind's count, under the board. */
  readonly legend?: boolean;
  /** The legend's words, if not English. */
  readonly names?: Readonly<Record<Kind, string>>;
}

const INK = '#35250e';
const WOOD = '#e8c688';
const PAPER = '#f6f2e9';
const FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'Liberation Sans', sans-serif";
const PIXELS_A_CELL = 40;
const STONE_RADIUS = 0.48;
/** The legend is laid out for this width in cells, and then scaled to the board's. */
const LEGEND = { width: 20, height: 3.9, rows: 3 };

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Also drops the control characters that XML forbids. */
const escape = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : escape(value)}"`;
  });
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

const stops = (...list: [offset: number, colour: string, opacity?: number][]): string[] =>
  list.map(([offset, colour, opacity]) =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity }),
  );

function hatchOf(kind: Kind): string {
  const { hatch, colour } = PAINTS[kind];
  if (!hatch) return '';
  const { width, height, path, lineWidth } = HATCHES[hatch];
  const stroke = {
    stroke: colour,
    'stroke-width': lineWidth,
    'stroke-linecap': 'round',
    'stroke-opacity': HATCH_OPACITY,
  };
  return tag(
    'pattern',
    { id: kind, width, height, patternUnits: 'userSpaceOnUse' },
    tag('path', { d: path, fill: 'none', ...stroke }),
  );
}

function definitions(): string {
  const light = { cx: 0.37, cy: 0.31, r: 0.75 };
  return tag(
    'defs',
    {},
    tag(
      'linearGradient',
      { id: 'wood', x2: 1, y2: 0.7 },
      ...stops([0, '#f0d59f'], [0.45, WOOD], [1, '#dcb26c']),
    ),
    tag(
      'radialGradient',
      { id: 'shadow' },
      ...stops([0.68, '#2b1800', 0.5], [0.86, '#2b1800', 0.16], [1, '#2b1800', 0]),
    ),
    tag(
      'radialGradient',
      { id: 'slate', ...light },
      ...stops([0, '#646870'], [0.3, '#34373d'], [1, '#0b0c0e']),
    ),
    tag(
      'radialGradient',
      { id: 'shell', ...light },
      ...stops([0, '#fff'], [0.55, '#f5f3eb'], [1, '#c4beaf']),
    ),
    ...KINDS.map(hatchOf),
  );
}

function region({ kind, path }: Layer): string {
  const { fill, colour, fillOpacity, strokeOpacity, hatch, isDashed } = PAINTS[kind];
  const wash = tag('path', {
    d: path,
    fill,
    'fill-opacity': fillOpacity,
    stroke: colour,
    'stroke-opacity': strokeOpacity,
    'stroke-width': OUTLINE_WIDTH,
    'stroke-dasharray': isDashed ? OUTLINE_DASHES : undefined,
  });
  return wash + (hatch ? tag('path', { d: path, fill: `url(#${kind})` }) : '');
}

const upTo = (count: number): number[] => [...new Array<number>(count).keys()];

const discAt = (size: Size, point: Point, r: number, rest: Attributes = {}): string =>
  tag('circle', { cx: xOf(size, point), cy: yOf(size, point), r, ...rest });

function lines(size: Size): string {
  const [right, bottom] = [size.width - 1, size.height - 1];
  const d = [
    ...upTo(size.width).map((x) => `M${x} 0V${bottom}`),
    ...upTo(size.height).map((y) => `M0 ${y}H${right}`),
  ];
  return tag(
    'g',
    { stroke: INK, fill: 'none' },
    tag('path', { d: d.join(''), 'stroke-width': 0.025, 'stroke-opacity': 0.55 }),
    tag('rect', { width: right, height: bottom, 'stroke-width': 0.045, 'stroke-opacity': 0.85 }),
    ...starPoints(size).map((point) => discAt(size, point, 0.09, { fill: INK, stroke: 'none' })),
  );
}

function coordinateLabels({ width, height }: Size): string {
  const text = (x: number, y: number, words: string): string => tag('text', { x, y: y + 0.12 }, words);
  return tag(
    'g',
    { fill: INK, 'fill-opacity': 0.8, 'font-size': 0.34, 'text-anchor': 'middle' },
    ...upTo(width).flatMap((x) => [-0.85, height - 0.15].map((y) => text(x, y, COLUMN_LETTERS[x]))),
    ...upTo(height).flatMap((y) => [-0.85, width - 0.15].map((x) => text(x, y, String(height - y)))),
  );
}

/** Dead stones are faded and crossed, and cast no shadow. */
function stones(position: Position, dead: readonly Point[], lastMove: Point | null): string {
  const { cells } = position;
  const all = [...cells.keys()].filter((point) => cells[point]);
  const shadows = all.filter((point) => !dead.includes(point)).map((point) => discAt(position, point, 0.58));
  const mark = (point: Point): Attributes => ({
    fill: 'none',
    stroke: cells[point] === BLACK ? '#fff' : INK,
    'stroke-width': 0.06,
    'stroke-linecap': 'round',
  });
  return [
    tag('g', { fill: 'url(#shadow)', transform: 'translate(.045 .07)' }, ...shadows),
    ...all.map((point) =>
      discAt(position, point, STONE_RADIUS, {
        fill: `url(#${cells[point] === BLACK ? 'slate' : 'shell'})`,
        'fill-opacity': dead.includes(point) ? 0.55 : undefined,
      }),
    ),
    ...dead.map((point) => {
      const d = `M${xOf(position, point)} ${yOf(position, point)}m-.14 -.14l.28 .28m0 -.28l-.28 .28`;
      return tag('path', { d, ...mark(point) });
    }),
    lastMove !== null && cells[lastMove] ? discAt(position, lastMove, 0.24, mark(lastMove)) : '',
  ].join('');
}

/** Three columns: Black's kinds, White's, and the public ones. */
function legendOf({ counts }: Terrain, names: PictureOptions['names']): string {
  const column = LEGEND.width / Math.ceil(KINDS.length / LEGEND.rows);
  const entries = KINDS.map((kind, index) => {
    const [x, y] = [0.5 + column * Math.floor(index / LEGEND.rows), 0.55 + (index % LEGEND.rows)];
    const swatch = 'M.15 0h.8q.15 0 .15 .15v.45q0 .15 -.15 .15h-.8q-.15 0 -.15 -.15v-.45q0 -.15 .15 -.15z';
    return tag(
      'g',
      { transform: `translate(${x.toFixed(2)} ${y})` },
      tag('path', { d: swatch, fill: WOOD }),
      region({ kind, path: swatch }),
      tag('text', { x: 1.35, y: 0.53 }, escape(names?.[kind] ?? KIND_FACTS[kind].name)),
      tag('text', { x: column - 1, y: 0.53, 'text-anchor': 'end', 'font-weight': 600 }, String(counts[kind])),
    );
  });
  const backdrop = tag('rect', { width: LEGEND.width, height: LEGEND.height, fill: PAPER });
  return tag('g', { fill: INK, 'font-size': 0.43 }, backdrop, ...entries);
}

/** The position with its terrain, as a standalone SVG document. */
export function makeTerrainSvg(position: Position, terrain: Terrain, options: PictureOptions = {}): string {
  const { lastMove = null, coordinates = true, legend = true, hidden, title, names } = options;
  const margin = coordinates ? 1.25 : 0.75;
  const [width, height] = [position.width - 1 + 2 * margin, position.height - 1 + 2 * margin];
  const scale = width / LEGEND.width;
  const fullHeight = height + (legend ? LEGEND.height * scale : 0);
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: Math.round(width * PIXELS_A_CELL),
      height: Math.round(fullHeight * PIXELS_A_CELL),
      viewBox: `0 0 ${width} ${Number(fullHeight.toFixed(3))}`,
      role: 'img',
      'font-family': FONT,
      'text-rendering': 'geometricPrecision',
    },
    title ? tag('title', {}, escape(title)) : '',
    definitions(),
    tag('rect', { width, height, fill: 'url(#wood)' }),
    tag(
      'g',
      { transform: `translate(${margin} ${margin})` },
      ...terrainLayers(terrain, { hidden }).map(region),
      lines(position),
      coordinates ? coordinateLabels(position) : '',
      stones(position, terrain.dead, lastMove),
    ),
    legend ? tag('g', { transform: `translate(0 ${height}) scale(${scale})` }, legendOf(terrain, names)) : '',
  );
  return `${svg}\n`;
}
