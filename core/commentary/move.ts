import { immortalChains } from '../board/benson.ts';
import { allChains, chainAt, chainsAt, type Chain } from '../board/chain.ts';
import { opposite } from '../board/colour.ts';
import { diagonals, neighbours, PASS, pointAt, xOf, yOf, type Point } from '../board/point.ts';
import type { Move, Position } from '../board/position.ts';
import { play } from '../board/rules.ts';

/** What a move did that anyone can see on the board, without reading ahead. */
export type Deed =
  | { readonly kind: 'pass' | 'takesKo' | 'doubleAtari' | 'cuts' | 'connects' | 'lives' }
  | { readonly kind: 'captures' | 'atari' | 'leavesAtari' | 'selfAtari'; readonly stones: number }
  | { readonly kind: 'ignoresAtari'; readonly stones: number; readonly at: Point };

/** A sentence that lists more is no longer read at a glance. */
const MOST_DEEDS = 2;
/** One stone that is left in atari, or put there, is as a rule a sacrifice, and not worth a remark. */
const FEWEST_AT_RISK = 2;

const isInAtari = ({ liberties }: Chain): boolean => liberties.length === 1;
const countStones = (chains: readonly Chain[]): number =>
  chains.reduce((sum, { stones }) => sum + stones.length, 0);

/** Whether the stone, with a friend on its diagonal, stands between two enemy chains. */
function cuts(after: Position, { colour, point }: Move): boolean {
  return diagonals(after, point).some((corner) => {
    const sides = [
      pointAt(after, xOf(after, corner), yOf(after, point)),
      pointAt(after, xOf(after, point), yOf(after, corner)),
    ];
    const isCrossing =
      after.cells[corner] === colour && sides.every((side) => after.cells[side] === opposite(colour));
    return isCrossing && chainsAt(after, sides).length === 2;
  });
}

/** Whether the move joins two chains that the opponent could have parted by playing there. */
function connects(before: Position, { colour, point }: Move): boolean {
  const joined = chainsAt(before, neighbours(before, point)).filter((chain) => chain.colour === colour);
  const hasNoOtherLink = (a: Chain, b: Chain): boolean =>
    a.liberties.every((liberty) => liberty === point || !b.liberties.includes(liberty));
  return joined.some((a, i) => joined.slice(i + 1).some((b) => hasNoOtherLink(a, b)));
}

const isImmortal = (position: Position, { colour, point }: Move): boolean =>
  [...immortalChains(position, colour)].some(({ stones }) => stones.includes(point));

/** Whether the move's chain can now never be captured, though none of the stones that it joins was so safe. */
function lives(before: Position, after: Position, move: Move): boolean {
  if (!isImmortal(after, move)) return false;
  const wereSafe = [...immortalChains(before, move.colour)].flatMap(({ stones }) => stones);
  const stones = chainAt(after, move.point)?.stones ?? [];
  const isLinked = (stone: Point): boolean =>
    [stone, ...diagonals(after, stone)].some((each) => wereSafe.includes(each));
  return stones.length > 1 && !stones.some(isLinked);
}

/**
 * What a move did, the weightiest first, and nothing for a quiet move. `previous` is where the opponent has just
 * played.
 */
export function deedsOf(before: Position, move: Move, previous: Point = PASS): Deed[] {
  const { colour, point } = move;
  if (point === PASS) return [{ kind: 'pass' }];
  const outcome = play(before, colour, point);
  const own = outcome.legal && chainAt(outcome.position, point);
  if (!outcome.legal || !own) return [];
  const { position: after, captured } = outcome;
  if (after.ko) return [{ kind: 'takesKo' }];

  const around = neighbours(before, point);
  const ataris = chainsAt(after, around).filter((chain) => chain.colour !== colour && isInAtari(chain));
  const endangered = allChains(before).filter((chain) => chain.colour === colour && isInAtari(chain));
  const isStillInAtari = ({ stones }: Chain): boolean => chainAt(after, stones[0])?.liberties.length === 1;
  const rescued = endangered.filter((chain) => !isStillInAtari(chain));
  const threatened = previous === PASS ? [] : neighbours(before, previous);
  const ignored = endangered.find(
    (chain) =>
      chain.stones.length >= FEWEST_AT_RISK &&
      chain.stones.some((stone) => threatened.includes(stone)) &&
      !own.stones.includes(chain.stones[0]) &&
      isStillInAtari(chain),
  );

  const deeds: (Deed | false | undefined)[] = [
    captured.length > 0 && { kind: 'captures', stones: captured.length },
    isInAtari(own) && own.stones.length >= FEWEST_AT_RISK && { kind: 'selfAtari', stones: own.stones.length },
    rescued.length > 0 && { kind: 'leavesAtari', stones: countStones(rescued) },
    !isInAtari(own) && cuts(after, move) && { kind: 'cuts' },
    ataris.length > 1 && { kind: 'doubleAtari' },
    ataris.length === 1 && { kind: 'atari', stones: countStones(ataris) },
    ignored && { kind: 'ignoresAtari', stones: ignored.stones.length, at: ignored.stones[0] },
    lives(before, after, move) && { kind: 'lives' },
    rescued.length === 0 && !isInAtari(own) && connects(before, move) && { kind: 'connects' },
  ];
  return deeds.filter((deed) => !!deed).slice(0, MOST_DEEDS);
}
