import { BLACK } from '../../core/board/colour.ts';
import { COLUMN_LETTERS } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { KIND_FACTS, TERRAIN_KINDS, type TerrainKind } from '../../core/terrain/kind.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';

/** Backgrounds from the 256 colours that terminals share: cool for Black and warm for White. */
const BACKGROUNDS: Readonly<Record<TerrainKind, number>> = {
  blackTerritory: 68,
  blackSea: 111,
  blackAirspace: 153,
  whiteTerritory: 167,
  whiteSea: 210,
  whiteAirspace: 224,
  publicSea: 187,
  publicAirspace: 223,
  undecided: 180,
};
const [BLACK_INK, WHITE_INK, SOFT_INK] = [16, 231, 238];
const LEGEND_ROWS = 3;

/** The map with its coordinates and legend. The letters are those of the JSON map, so it reads without colour. */
export function drawMap({ width, height, cells }: Position, terrain: Terrain, hasColour: boolean): string {
  const paint = (text: string, ink: number, background: number): string =>
    hasColour ? `\x1b[38;5;${ink};48;5;${background}m${text}\x1b[0m` : text;
  const swatch = (kind: TerrainKind): string => paint(`${KIND_FACTS[kind].letter} `, SOFT_INK, BACKGROUNDS[kind]);
  const signs = terrain.kinds.map((kind, point) => {
    const isBlack = cells[point] === BLACK;
    const [ink, background] = isBlack ? [WHITE_INK, BLACK_INK] : [BLACK_INK, WHITE_INK];
    if (kind === null) return paint(isBlack ? 'X ' : 'O ', ink, background);
    return cells[point] ? paint(isBlack ? 'x ' : 'o ', background, BACKGROUNDS[kind]) : swatch(kind);
  });
  const rows = Array.from({ length: height }, (_, y) => {
    return `${String(height - y).padStart(2)} ${signs.slice(y * width, (y + 1) * width).join('')}`;
  });
  const entries = TERRAIN_KINDS.map(
    (kind) =>
      `${swatch(kind)} ${KIND_FACTS[kind].name.padEnd(15)} ${String(terrain.counts[kind]).padStart(3)}`,
  );
  const legend = Array.from({ length: LEGEND_ROWS }, (_, row) =>
    entries.filter((_, index) => index % LEGEND_ROWS === row).join('    '),
  );
  const stones = 'X O  living black and white stones    x o  dead ones';
  return [`   ${[...COLUMN_LETTERS.slice(0, width)].join(' ')}`, ...rows, '', ...legend, stones].join('\n');
}
