import { EMPTY, type Colour } from '../../board/colour.ts';
import type { Move, Position } from '../../board/position.ts';
import type { Question } from '../../reader/question.ts';
import { makeSgfPoints, parseSgfPoints } from '../../record/points.ts';
import { setupNode } from '../../record/replay.ts';
import type { GameNode } from '../../record/tree.ts';
import { targetStones } from '../problem.ts';

/** SGF cannot state a ko, so this property of our own names the point that the solver may not retake. */
const KO_POINT = 'KOPOINT';

export function statedKo(position: Position, { properties }: GameNode, toPlay: Colour): Move | null {
  const point = parseSgfPoints(position, properties[KO_POINT]).find((each) => position.cells[each] === EMPTY);
  return point === undefined ? null : { colour: toPlay, point };
}

/** A root that sets up a question, with its targets marked. */
export function questionNode(question: Question): GameNode {
  const { position, toPlay, targets } = question;
  const root = setupNode(position, toPlay);
  if (targets.length > 0) root.properties.MA = makeSgfPoints(position, targetStones(question));
  if (position.ko?.colour === toPlay)
    root.properties[KO_POINT] = makeSgfPoints(position, [position.ko.point]);
  return root;
}
