import type { Size } from '../board/point.ts';
import { CROSS, dilate, type Element } from './morphology.ts';
import { countOf, difference, forEachBlock, intersection, isEmpty, union, type Rows } from './rows.ts';

/** A set for each side: Black's, then White's. */
export type Sides = readonly [black: Rows, white: Rows];

/**
 * Dilates both sides at once; neither enters a point that the other has reached. A block of points that both
 * reach in the same step goes to the side with more stones next to it, and on a tie to neither, for good.
 */
export function race(size: Size, start: Sides, stones: Sides, element: Element, times: number): Sides {
  let [black, white] = start;
  let reached = union(black, white);
  for (let step = 0; step < times; step++) {
    const blackGain = difference(dilate(size, black, element), reached);
    const whiteGain = difference(dilate(size, white, element), reached);
    const gain = union(blackGain, whiteGain);
    if (isEmpty(gain)) break;
    const contested = intersection(blackGain, whiteGain);
    black = union(black, difference(blackGain, contested));
    white = union(white, difference(whiteGain, contested));
    reached = union(reached, gain);
    forEachBlock(contested, (block) => {
      const around = dilate(size, block, CROSS);
      const lead = countOf(intersection(around, stones[0])) - countOf(intersection(around, stones[1]));
      if (lead > 0) black = union(black, block);
      if (lead < 0) white = union(white, block);
    });
  }
  return [black, white];
}
