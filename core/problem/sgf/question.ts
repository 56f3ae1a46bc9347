import { EMPTY, type Colour } from '../../board/colour.ts';
import type { Move, Position } from '../../board/position.ts';
import type { Enclosure } from '../../reader/life/question.ts';
import { makeSgfPoints, parseSgfPoints } from '../../record/points.ts';
import { setupNode } from '../../record/replay.ts';
import type { GameNode } from '../../record/tree.ts';
import { digest } from '../id.ts';
import { targetStones, type AnyQuestion } from '../problem.ts';

/** SGF cannot state a ko, so this property of our own names the point that the solver may not retake. */
const KO_POINT = 'KOPOINT';

export function statedKo(position: Position, { properties }: GameNode, toPlay: Colour): Move | null {
  const point = parseSgfPoints(position, properties[KO_POINT]).find((each) => position.cells[each] === EMPTY);
  return point === undefined ? null : { colour: toPlay, point };
}

/**
 * Nor can it state the bounds of a group's fight. This property has a digest, and then each field of the enclosure.
 * Bounds are not trusted once another program has changed the stones, which the digest shows.
 */
const BOUNDS = 'BOUNDS';

const sealOf = ({ width, cells }: Position, fields: readonly string[]): string =>
  digest([width, cells.join(''), ...fields].join());

function boundsOf(position: Position, enclosure: Enclosure): string[] {
  const { area, attackersGround, defendersGround, cutters, need, isRace } = enclosure;
  const lists = [area, attackersGround, defendersGround, cutters].map((points) =>
    makeSgfPoints(position, points).join(''),
  );
  const fields = [...lists, String(need), isRace ? 'race' : 'life'];
  return [sealOf(position, fields), ...fields];
}

export function statedEnclosure(position: Position, { properties }: GameNode): Enclosure | undefined {
  const [seal, ...fields] = properties[BOUNDS] ?? [];
  if (fields.length === 0 || seal !== sealOf(position, fields)) return undefined;
  const [area, attackersGround, defendersGround, cutters] = [0, 1, 2, 3].map((index) =>
    parseSgfPoints(position, fields.at(index)?.match(/../g) ?? []),
  );
  return {
    area,
    attackersGround,
    defendersGround,
    cutters,
    isRace: fields[5] === 'race',
    need: Number(fields[4]),
  };
}

/** A root that sets up a question, with its targets marked. */
export function questionNode(question: AnyQuestion): GameNode {
  const { position, toPlay, targets, enclosure } = question;
  const root = setupNode(position, toPlay);
  if (targets.length > 0) root.properties.MA = makeSgfPoints(position, targetStones(question));
  if (enclosure) root.properties[BOUNDS] = boundsOf(position, enclosure);
  if (position.ko?.colour === toPlay)
    root.properties[KO_POINT] = makeSgfPoints(position, [position.ko.point]);
  return root;
}
