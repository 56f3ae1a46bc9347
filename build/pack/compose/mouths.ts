import { chainAt } from '../../../core/board/chain.ts';
import { EMPTY, type Cell } from '../../../core/board/colour.ts';
import { diagonals, neighbours, type Point } from '../../../core/board/point.ts';
import { withCells } from '../../../core/board/position.ts';
import { ladderWorks } from '../../../core/reader/ladder.ts';
import type { Question } from '../../../core/reader/question.ts';
import { weakestTarget } from '../../../core/reader/steps.ts';
import type { Sighting } from '../../../core/miner/sightings.ts';
import { reworked } from './rework.ts';

/** With more stones added than this, a shape would no longer look like a game's. */
const MAX_ADDED = 3;

/** A liberty to throw a stone into, the point from which it is then taken, and the stones that it still lacks. */
interface Mouth {
  readonly mouth: Point;
  readonly lip: Point;
  readonly jaws: readonly Point[];
}

const beside = ({ attack: { position } }: Sighting, point: Point, cell: Cell): Point[] =>
  neighbours(position, point).filter((next) => position.cells[next] === cell);

/** Whether a new stone would touch one of its own colour, the target's aside. */
const isSupported = ({ attack: { position }, target }: Sighting, point: Point, cell: Cell): boolean =>
  [...neighbours(position, point), ...diagonals(position, point)].some(
    (next) => position.cells[next] === cell && !target.stones.includes(next),
  );

function mouthsOf(sighting: Sighting): Mouth[] {
  const { liberties, stones, colour } = sighting.target;
  if (stones.length < 2) return [];
  return liberties
    .filter((mouth) => beside(sighting, mouth, sighting.attack.toPlay).length === 0)
    .flatMap((mouth) => {
      const open = beside(sighting, mouth, EMPTY);
      return open.map((lip) => ({ mouth, lip, jaws: open.filter((point) => point !== lip) }));
    })
    .filter(({ jaws }) => jaws.length <= 1 && jaws.every((jaw) => isSupported(sighting, jaw, colour)));
}

/** The attack with the mouth completed and the gaps closed, if few stones do that and ataris then capture. */
function closed(sighting: Sighting, { jaws }: Mouth, gaps: readonly Point[]): Question[] {
  const { attack, target } = sighting;
  if (jaws.length + gaps.length > MAX_ADDED || jaws.some((jaw) => gaps.includes(jaw))) return [];
  if (!gaps.every((gap) => isSupported(sighting, gap, attack.toPlay))) return [];
  const position = withCells(withCells(attack.position, gaps, attack.toPlay), jaws, target.colour);
  return reworked(attack, position, target.stones[0]).filter(
    (each) => weakestTarget(each).liberties.length === 2 && ladderWorks(each),
  );
}

/** Where two liberties lie side by side, makes one a mouth and closes the ways round the other: a snapback. */
export function snapbacksFrom(sighting: Sighting): Question[] {
  const { liberties } = sighting.target;
  return mouthsOf(sighting)
    .filter(({ lip }) => liberties.includes(lip))
    .flatMap((each) => {
      const ways = new Set([...liberties, ...beside(sighting, each.lip, EMPTY)]);
      const gaps = [...ways].filter((point) => point !== each.mouth && point !== each.lip);
      return closed(sighting, each, gaps);
    });
}

/**
 * Where the target could join a friend through a mouth, leaves the two of them one way out. A stone thrown in
 * and taken then costs them a liberty, and after an atari they connect and die.
 */
export function squeezesFrom(sighting: Sighting): Question[] {
  const { attack, target } = sighting;
  return mouthsOf(sighting).flatMap((each) => {
    const filled = withCells(attack.position, [each.mouth, each.lip, ...each.jaws], target.colour);
    const ways = chainAt(filled, each.mouth)?.liberties ?? [];
    if (ways.length > MAX_ADDED + 2) return [];
    return ways.flatMap((one, i) =>
      ways.slice(i + 1).flatMap((other) =>
        closed(
          sighting,
          each,
          ways.filter((way) => way !== one && way !== other),
        ),
      ),
    );
  });
}
