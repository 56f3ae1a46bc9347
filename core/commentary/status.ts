import { chainAt, chainsAt } from '../board/chain.ts';
import { opposite, type Colour } from '../board/colour.ts';
import { diagonals, neighbours, PASS, type Point } from '../board/point.ts';
import type { Move, Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import { fateOf, type ChainFate } from '../reader/solve.ts';
import { groupFate, type GroupFate } from '../reader/life/fate.ts';

/** A line that shows what one side gets by moving first, against the whole group or only the chain. */
export interface Showcase {
  readonly of: 'group' | 'chain';
  readonly toPlay: Colour;
  readonly line: readonly Point[];
}

/** The one answer to a click on a stone. */
export interface StoneStatus {
  /** The stones that it is about. */
  readonly stones: readonly Point[];
  /** Null where the chain's own fate says it all. */
  readonly group: GroupFate | null;
  /** Null where it adds nothing to the group's. */
  readonly chain: ChainFate | null;
  readonly lines: readonly Showcase[];
}

/** Fewer stones than this are captured or rescued, rather than killed or made to live. */
const SMALLEST_GROUP = 4;

const isRead = (group: GroupFate): boolean => group.state !== 'open' && group.state !== 'unknown';

/**
 * Joins the two readers' answers. A capture is read on the whole board, and life and death within an enclosure, so
 * where both speak of the same stones and differ, the capture stands.
 */
export function stoneStatus(position: Position, stone: Point): StoneStatus {
  const chain = fateOf(position, stone);
  const group = groupFate(position, stone);
  const own = chainAt(position, stone)?.stones ?? [];
  const isCaught = chain.attack.verdict === 'captures' || chain.attack.verdict === 'ko';
  const isWholeGroup = own.length === group.stones.length;
  const isSafe = group.state === 'alive' || group.state === 'seki';
  const isOverruled =
    isWholeGroup && (isSafe || (group.state !== 'dead' && chain.defence?.verdict === 'captures'));
  const isSmall = group.stones.length < SMALLEST_GROUP && group.state !== 'dead';
  // So few stones have no eyes yet: they can get away, which is less than being alive.
  const tellsGroup = !(isCaught ? !isRead(group) || isOverruled || isSmall : isSmall && isSafe);
  // A chain that only shares its group's fate needs no word of its own.
  const sharesFate = group.state === 'dead' || (!isSafe && own.length > group.stones.length / 2);
  const tellsChain = !tellsGroup || !isRead(group) || (isCaught && !sharesFate);

  const sequels = tellsGroup && group.state !== 'open' ? [group.attack, group.defence] : [];
  const courses = tellsChain ? [chain.attack, chain.defence] : [];
  const lines = [
    ...sequels.flatMap((each) =>
      each ? { of: 'group' as const, toPlay: each.toPlay, line: each.line } : [],
    ),
    ...courses.flatMap((each) =>
      each ? { of: 'chain' as const, toPlay: each.toPlay, line: each.line } : [],
    ),
  ];
  return {
    stones: tellsGroup ? group.stones : own,
    group: tellsGroup ? group : null,
    chain: tellsChain ? chain : null,
    lines: lines.filter(({ line }) => line.length > 0),
  };
}

/** A group whose life hung on the next move, and which a move settled. */
export interface Effect {
  readonly kind: 'kills' | 'saves';
  readonly stones: readonly Point[];
}

/** What a move is proved, at a glance, to have done to a group beside it. */
export function effectOf(before: Position, { colour, point }: Move): Effect | null {
  const outcome = point === PASS ? null : play(before, colour, point);
  if (!outcome?.legal) return null;
  const near = [...neighbours(before, point), ...diagonals(before, point)];
  const seen = new Set<Point>(outcome.captured);
  for (const chain of chainsAt(before, near)) {
    const [stone] = chain.stones;
    if (seen.has(stone)) continue;
    const was = groupFate(before, stone, 'quick');
    for (const each of was.stones) seen.add(each);
    if (was.state !== 'unsettled' || was.stones.length < SMALLEST_GROUP) continue;
    const { state, stones } = groupFate(outcome.position, stone, 'quick');
    if (chain.colour === colour && state === 'alive') return { kind: 'saves', stones };
    if (chain.colour === opposite(colour) && state === 'dead') return { kind: 'kills', stones };
  }
  return null;
}
