import { EMPTY, opposite, type Cell, type Colour } from '../../board/colour.ts';
import { adjacentChains, chainAt, chainsAt } from '../../board/chain.ts';
import { neighbours, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { play } from '../../board/rules.ts';
import { gridOf } from '../grid.ts';
import { makeScene, SAFE } from '../model/scene.ts';
import { readTactics } from '../model/tactics.ts';

/** Who has each point of a finished game. */
export interface Holdings {
  /** The position without its dead stones. */
  readonly living: readonly Cell[];
  /** The owner of each point that has no living stone. */
  readonly owners: readonly Cell[];
  readonly seki: readonly Point[];
}

/** The work allowed, in chains looked at: some 150 readings of a real game. Scattered stones would take minutes. */
const MOST_CHAINS = 8000;
/** With more of a side's chains in danger than this, the fighting is not over. */
const MOST_WEAK = 6;

/** The position after a move that is legal and no self-atari. */
function afterSafe(position: Position, colour: Colour, point: Point): Position | null {
  const outcome = play({ ...position, ko: null }, colour, point);
  return outcome.legal && chainAt(outcome.position, point)?.liberties.length !== 1 ? outcome.position : null;
}

/**
 * The points of its own territory that a side must fill once the neutral points are gone. The enemy takes them one by
 * one, and the reader says what could then be captured. A neutral point that would spare the side a repair is its own.
 */
export function repairsOf(start: Position, { living, owners, seki }: Holdings, colour: Colour): Point[] {
  const points = [...living.keys()];
  const isNeutral = (point: Point): boolean => living[point] === EMPTY && owners[point] === EMPTY;
  let guarded = points.filter((point) => living[point] === colour && !seki.includes(point));
  let work = 0;
  const inDanger = (position: Position): Point[] => {
    const scene = makeScene(gridOf(position), position.cells);
    const tactics = readTactics(scene);
    work += tactics.length;
    return guarded.filter((stone) => tactics[scene.chainOf[stone]] !== SAFE);
  };

  const repairs: Point[] = [];
  /** Plays the moves that save most, until nothing is in danger. What no move helps is left to its fate. */
  const defend = (position: Position): Position => {
    const weak = inDanger(position);
    if (weak.length === 0 || work > MOST_CHAINS) return position;
    const [first] = chainsAt(position, weak);
    const near = [first, ...adjacentChains(position, first)]
      .filter((chain) => chain.colour === colour || living[chain.stones[0]] === EMPTY)
      .flatMap(({ liberties }) => liberties.flatMap((point) => [point, ...neighbours(position, point)]));
    const [best] = [...new Set(near)]
      .filter((point) => position.cells[point] === EMPTY && owners[point] !== -colour)
      .flatMap((point) => {
        const next = afterSafe(position, colour, point);
        return next ? { point, next, left: inDanger(next).length, cost: isNeutral(point) ? 0 : 1 } : [];
      })
      .sort((a, b) => a.left - b.left || a.cost - b.cost);
    if (!best || best.left >= weak.length) {
      guarded = guarded.filter((stone) => !first.stones.includes(stone));
      return defend(position);
    }
    if (best.cost > 0) repairs.push(best.point);
    return defend(best.next);
  };

  if (chainsAt(start, inDanger(start)).length > MOST_WEAK) return [];
  let position = defend(start);
  for (let before: Position | null = null; before !== position;) {
    before = position;
    for (const point of points.filter((each) => isNeutral(each) && position.cells[each] === EMPTY)) {
      const touchesEnemy = neighbours(position, point).some((next) => position.cells[next] === -colour);
      const taken = touchesEnemy ? afterSafe(position, opposite(colour), point) : null;
      if (!taken || work > MOST_CHAINS) continue;
      if (inDanger(taken).length === 0) {
        position = taken;
        continue;
      }
      const spared = afterSafe(position, colour, point);
      position = spared && inDanger(spared).length === 0 ? spared : defend(taken);
    }
  }
  return repairs;
}
