import type { Grid } from './grid.ts';
import { CROSS, dilate } from './morphology.ts';
import type { Sides } from './race.ts';
import { countOf, difference, forEachBlock, fullRows, intersection, isEmpty, union } from './rows.ts';

/** A space that one side has walled in is wholly that side's once this share of it is firm. */
const WALLED_FIRM_SHARE = 0.75;
/** A gap between the two sides' stones of up to this many points is nobody's. */
const LARGEST_DAME = 2;

/** Counts finished borders as the rules do: a walled space is firm throughout, and dame is no one's. */
export function settle(grid: Grid, stones: Sides, firm: Sides, wide: Sides): { firm: Sides; wide: Sides } {
  let [blackFirm, whiteFirm] = firm;
  let [blackWide, whiteWide] = wide;
  forEachBlock(difference(fullRows(grid), union(...stones)), (space) => {
    const around = dilate(grid, space, CROSS);
    const [hasBlack, hasWhite] = stones.map((rows) => !isEmpty(intersection(around, rows)));
    const size = countOf(space);
    const isDame = hasBlack && hasWhite && size <= LARGEST_DAME;
    const share = countOf(intersection(space, firm[hasBlack ? 0 : 1])) / size;
    const isWalled = hasBlack !== hasWhite && share >= WALLED_FIRM_SHARE;
    if (!isDame && !isWalled) return;
    [blackFirm, whiteFirm, blackWide, whiteWide] = [blackFirm, whiteFirm, blackWide, whiteWide].map((rows) =>
      difference(rows, space),
    );
    if (isWalled && hasBlack) blackFirm = union(blackFirm, space);
    if (isWalled && hasWhite) whiteFirm = union(whiteFirm, space);
  });
  return { firm: [blackFirm, whiteFirm], wide: [blackWide, whiteWide] };
}
