import { hasMove, mainLine } from '../record/replay.ts';
import { addChild, type GameNode } from '../record/tree.ts';
import type { PackedLine } from './line.ts';

/** Whether `later` is the same game as `earlier`, played further. */
export const goesOnFrom = (earlier: PackedLine, later: PackedLine): boolean =>
  earlier.length < later.length && earlier.every((change, index) => change === later[index]);

/** Lengthens a record's main line by what a record that goes on from it has after their last shared move. */
export function catchUp(kept: GameNode, later: GameNode): void {
  const [ours, theirs] = [mainLine(kept), mainLine(later)];
  const shared = theirs.filter(hasMove)[ours.filter(hasMove).length - 1] ?? later;
  let last = ours[ours.length - 1];
  for (const { properties } of theirs.slice(theirs.indexOf(shared) + 1))
    last = addChild(last, { ...properties });
}
