import type { Point } from '../board/point.ts';
import { markupOf, type Sign } from '../record/markup.ts';
import { sizeOf } from '../record/replay.ts';
import { parseSgf } from '../record/sgf.ts';
import { treeLines } from './key.ts';
import type { Problem } from './problem.ts';

/**
 * The marks and letters that an author's words refer to: those of the setup, or of the end of a line. A problem
 * with a target has none, since its target is marked and its words are ours.
 */
export function authorsSigns({ judge, key, toPlay }: Problem, moves: readonly Point[] = []): readonly Sign[] {
  const root = judge === 'search' ? undefined : parseSgf(key).records.at(0);
  if (!root) return [];
  const isPlayed = (line: readonly Point[]): boolean =>
    line.length === moves.length && line.every((move, index) => move === moves[index]);
  const node = moves.length === 0 ? root : treeLines(root, toPlay).find((line) => isPlayed(line.moves))?.leaf;
  return node ? markupOf(sizeOf(root), node).signs : [];
}
