import type { Kind } from './kind.ts';

export interface Paint {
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
export const HATCHES = {
  waves: { width: 0.5, height: 1 / 3, path: 'M-.25 .167q.125 .12 .25 0t.25 0t.25 0t.25 0', lineWidth: 0.03 },
  dots: { width: 1, height: 1, path: 'M.25 .25h0M.75 .25h0M.25 .75h0M.75 .75h0', lineWidth: 0.07 },
} as const;

export const HATCH_OPACITY = 0.55;
export const OUTLINE_WIDTH = 0.04;
export const OUTLINE_DASHES = '.12 .1';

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
export const PAINTS: Readonly<Record<Kind, Paint>> = {
  blackTerritory: wash('#6298e0', 0.78, COOL, 0.85),
  blackSea: { ...wash('#8fc0f7', 0.72, COOL, 0.75), hatch: 'waves' },
  blackAirspace: { ...wash('#b4dcff', 0.52, COOL, 0.5), isDashed: true },
  whiteTerritory: wash('#e5866a', 0.7, WARM, 0.85),
  whiteSea: { ...wash('#f9ad98', 0.58, WARM, 0.75), hatch: 'waves' },
  whiteAirspace: { ...wash('#ffb8ab', 0.4, WARM, 0.5), isDashed: true },
  publicSea: { ...wash(CHALK, 0.1, CHALK, 0), hatch: 'waves' },
  publicAirspace: wash(CHALK, 0.14, CHALK, 0),
  undecided: { ...wash('#7a6a4d', 0.06, '#7a6a4d', 0), hatch: 'dots' },
};
