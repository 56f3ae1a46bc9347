import { BLACK } from '../board/colour.ts';
import { coordinatesOf, drawGrid, drawStones, escape, SHAPES, stops, tag } from '../board/drawing.ts';
import { makeFrame } from '../board/frame.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { KIND_FACTS, TERRAIN_KINDS, type TerrainKind } from './kind.ts';
import { terrainLayers, type Layer } from './outline.ts';
import type { Terrain } from './terrain.ts';

interface Paint {
  readonly fill: string;
  readonly fillOpacity: number;
  /** Of the outline and the hatch. */
  readonly colour: string;
  readonly strokeOpacity: number;
  /** Drawn over the fill, so that no meaning rests on colour alone. */
  readonly hatch: keyof typeof HATCHES | null;
  readonly isDashed: boolean;
}

/** Tiles to be stroked, in units of the distance between lines. */
const HATCHES = {
  waves: { width: 0.5, height: 1 / 3, path: 'M-.25 .167q.125 .12 .25 0t.25 0t.25 0t.25 0', lineWidth: 0.03 },
  dots: { width: 1, height: 1, path: 'M.25 .25h0M.75 .25h0M.25 .75h0M.75 .75h0', lineWidth: 0.07 },
} as const;

const HATCH_OPACITY = 0.3;
const OUTLINE_WIDTH = 0.03;
const OUTLINE_DASHES = '.12 .1';

const COOL = '#2a5db0';
const WARM = '#c2401f';
const CHALK = '#fffaf0';

const wash = (fill: string, fillOpacity: number, colour: string, strokeOpacity: number): Paint => ({
  fill,
  fillOpacity,
  colour,
  strokeOpacity,
  hatch: null,
  isDashed: false,
});

/** The paints lie on wood, so they are the same in both themes. The fills are pale: thin dark blue turns grey on it. */
const PAINTS: Readonly<Record<TerrainKind, Paint>> = {
  blackTerritory: wash('#7db4fa', 0.5, COOL, 0.6),
  blackSea: { ...wash('#b4dcff', 0.46, COOL, 0.45), hatch: 'waves' },
  blackAirspace: { ...wash('#d2ecff', 0.3, COOL, 0.35), isDashed: true },
  whiteTerritory: wash('#f2907a', 0.4, WARM, 0.6),
  whiteSea: { ...wash('#ffc0b2', 0.38, WARM, 0.45), hatch: 'waves' },
  whiteAirspace: { ...wash('#ffd0c8', 0.28, WARM, 0.35), isDashed: true },
  publicSea: { ...wash(CHALK, 0.1, CHALK, 0), hatch: 'waves' },
  publicAirspace: wash(CHALK, 0.14, CHALK, 0),
  undecided: { ...wash('#7a6a4d', 0.06, '#7a6a4d', 0), hatch: 'dots' },
};

export interface PictureOptions {
  readonly lastMove?: Point | null;
  readonly coordinates?: boolean;
  readonly hidden?: readonly TerrainKind[];
  /** Names the picture for screen readers. */
  readonly title?: string;
  /** Whether to draw the legend, with each kind's count, under the board. */
  readonly legend?: boolean;
  /** The legend's words, if not English. */
  readonly names?: Readonly<Record<TerrainKind, string>>;
}

const INK = '#35250e';
const WOOD = '#e8c688';
const PAPER = '#f6f2e9';
const FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'Liberation Sans', sans-serif";
const PIXELS_A_CELL = 40;
/** The legend is laid out for this width in cells, and then scaled to the board's. */
const LEGEND = { width: 20, height: 3.9, rows: 3 };

/** A region as SVG markup. `id` keeps its hatch apart from others on the page, and `strength` thins every paint. */
export function drawRegion({ kind, path }: Layer, id: string, strength = 1): string {
  const { fill, colour, fillOpacity, strokeOpacity, hatch, isDashed } = PAINTS[kind];
  const wash = tag('path', {
    'data-kind': kind,
    d: path,
    fill,
    'fill-opacity': fillOpacity * strength,
    stroke: strokeOpacity > 0 ? colour : undefined,
    'stroke-opacity': strokeOpacity * strength,
    'stroke-width': OUTLINE_WIDTH,
    'stroke-dasharray': isDashed ? OUTLINE_DASHES : undefined,
  });
  if (!hatch) return wash;
  const { width, height, path: d, lineWidth } = HATCHES[hatch];
  const tile = tag('path', {
    d,
    fill: 'none',
    stroke: colour,
    'stroke-width': lineWidth,
    'stroke-linecap': 'round',
  });
  return [
    wash,
    tag('pattern', { id: `${id}-${kind}`, width, height, patternUnits: 'userSpaceOnUse' }, tile),
    tag('path', { d: path, fill: `url(#${id}-${kind})`, 'fill-opacity': HATCH_OPACITY * strength }),
  ].join('');
}

const markOn = (position: Position, point: Point, shape: string): string =>
  tag('path', {
    d: `M${coordinatesOf(position, point)}${shape}`,
    fill: 'none',
    stroke: position.cells[point] === BLACK ? '#fff' : INK,
    'stroke-width': 0.06,
    'stroke-linecap': 'round',
  });

/** Three columns: Black's kinds, White's, and the public ones. */
function legendOf({ counts }: Terrain, names: PictureOptions['names']): string {
  const column = LEGEND.width / Math.ceil(TERRAIN_KINDS.length / LEGEND.rows);
  const entries = TERRAIN_KINDS.map((kind, index) => {
    const [x, y] = [0.5 + column * Math.floor(index / LEGEND.rows), 0.55 + (index % LEGEND.rows)];
    const swatch = 'M.15 0h.8q.15 0 .15 .15v.45q0 .15 -.15 .15h-.8q-.15 0 -.15 -.15v-.45q0 -.15 .15 -.15z';
    return tag(
      'g',
      { transform: `translate(${x.toFixed(2)} ${y})` },
      tag('path', { d: swatch, fill: WOOD }),
      drawRegion({ kind, path: swatch }, 'legend'),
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
  const frame = makeFrame(position, null, coordinates);
  const { x, y, width, height } = frame.box;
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
    tag(
      'linearGradient',
      { id: 'wood', x2: 1, y2: 0.7 },
      ...stops([0, '#f0d59f'], [0.45, WOOD], [1, '#dcb26c']),
    ),
    tag('rect', { width, height, fill: 'url(#wood)' }),
    tag(
      'g',
      { transform: `translate(${-x} ${-y})`, color: INK },
      ...terrainLayers(terrain, { hidden }).map((layer) => drawRegion(layer, 'map')),
      drawGrid(frame),
      ...drawStones(position, position.cells, new Set(terrain.dead), 'stone'),
      ...terrain.dead.map((point) => markOn(position, point, SHAPES.cross)),
      lastMove !== null && position.cells[lastMove] ? markOn(position, lastMove, SHAPES.circle) : '',
    ),
    legend ? tag('g', { transform: `translate(0 ${height}) scale(${scale})` }, legendOf(terrain, names)) : '',
  );
  return `${svg}\n`;
}
