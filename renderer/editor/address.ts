import { emptySketch, withTargets, type Sketch } from '../../core/problem/edit.ts';
import { PROBLEM_GOALS } from '../../core/problem/problem.ts';
import { questionNode, statedEnclosure, statedKo } from '../../core/problem/sgf/question.ts';
import { markedPoints } from '../../core/record/kind.ts';
import { DEFAULT_SIZE, positionAt } from '../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../core/record/sgf.ts';

/** The end of a record's main line, with the stones that its last node marks as the target. */
export function parseSketch(sgf: string, asked?: string): Sketch {
  const root = parseSgf(sgf).records.at(0);
  const stated = PROBLEM_GOALS.find((each) => each === asked);
  if (!root) return { ...emptySketch(DEFAULT_SIZE), goal: stated ?? 'capture' };
  const { position, toPlay, node } = positionAt(root);
  const marked = markedPoints(position, node);
  const goal = stated ?? (position.cells[marked[0]] === toPlay ? 'escape' : 'capture');
  const ko = statedKo(position, node, toPlay) ?? position.ko;
  const sketch = withTargets({ position: { ...position, ko }, toPlay, targets: [], goal }, marked);
  const enclosure = statedEnclosure(position, node);
  return enclosure ? { ...sketch, enclosure } : sketch;
}

/** For the address, so that a reload or Back loses nothing. */
export const makeSketch = (sketch: Sketch): string => makeSgf([questionNode(sketch)]).trim();
