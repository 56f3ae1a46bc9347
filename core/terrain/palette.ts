import type { Kind } from './kind.ts';

export interface Paint {
  readonly colour: string;
  readonly fillOpacity: number;
  readonly strokeOpacity: number;
  /** Drawn over the fill, so that no meaning rests on colour alone. */
  readonly hatch: keyof typeof HATCHES | null;
  readonly isDashed: boolean;
}

/** Tiles to be stroked, in units of the distance between lines. */
export const HATCHES = {
  waves: { width: 0.5, height: 0.25, path: 'M-.25 .125q.125 .12 .25 0t.25 0t.25 0t.25 0', lineWidth: 0.035 },
  dots: { width: 1, height: 1, path: 'M.25 .25h0M.75 .25h0M.25 .75h0M.75 .75h0', lineWidth: 0.07 },
} as const;

export const OUTLINE_WIDTH = 0.04;
export const OUTLINE_DASHES = '.12 .1';

const COOL = '#1f5cb8';
const WARM = '#d23f22';
const NEUTRAL = '#7a6a4d';

const paint = (
  colour: string,
  fillOpacity: number,
  strokeOpacity: number,
  rest: Partial<Paint> = {},
): Paint => ({
  colour,
  fillOpacity,
  strokeOpacity,
  hatch: null,
  isDashed: false,
  ...rest,
});

/** The paints lie on wood, so they are the same in both themes. */
export const PAINTS: Readonly<Record<Kind, Paint>> = {
  blackTerritory: paint(COOL, 0.58, 0.9),
  blackSea: paint(COOL, 0.24, 0.8, { hatch: 'waves' }),
  blackAirspace: paint('#4a90f0', 0.24, 0.6, { isDashed: true }),
  whiteTerritory: paint(WARM, 0.56, 0.9),
  whiteSea: paint(WARM, 0.2, 0.8, { hatch: 'waves' }),
  whiteAirspace: paint('#f0583c', 0.19, 0.6, { isDashed: true }),
  publicSea: paint('#fffaf0', 0.14, 0, { hatch: 'waves' }),
  publicAirspace: paint('#fffaf0', 0.2, 0),
  undecided: paint(NEUTRAL, 0.1, 0, { hatch: 'dots' }),
};
