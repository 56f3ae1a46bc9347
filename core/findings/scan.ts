import { BLACK, COLOURS, WHITE, type Colour } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import { textOf, type GameNode } from '../record/tree.ts';
import type { Finding, GameScan } from './finding.ts';
import { ladderMistakes } from './ladders.ts';
import { estimateMistake, mainStones, proveMistake, wereDeadAnyway, withProblem } from './prove.ts';
import { overlaps, regretOf, STRIDE } from './signs.ts';
import { POINTS_A_STONE, SuspectFinder, type Suspect } from './suspects.ts';
import { Game, turnsOf } from './turns.ts';

/** A move is marked from this strength. With less, more fights are found, but KataGo confirms few of the added marks. */
const LEAST_STRENGTH = 0.18;
/** A game has no more marks than this, and so many suspects go to the reader. */
const MOST = { marks: 6, read: 14 };
/** A player's mistakes this close together are one, and so are those over the same stones within this many moves. */
const ONE_FIGHT = { anywhere: 4, sameStones: 60 };
/** So many of the moves that look most natural are tried as the answer, before the reader's own. */
const HUNCHES = 4;
/** An answer that the instinct gives less chance wins its fight, but half the time loses more elsewhere. */
const LEAST_NATURAL = 0.03;
/** A move that the terrain finds within so many points of its fight's answer is mostly the better of the two. */
const LEAST_REGRET = 4;

interface Blame extends Pick<Finding, 'move' | 'colour'> {
  readonly stones: readonly Point[];
}

function isOneFight(a: Blame, b: Blame): boolean {
  const reach = overlaps(a.stones, b.stones) ? ONE_FIGHT.sameStones : ONE_FIGHT.anywhere;
  return a.colour === b.colour && Math.abs(a.move - b.move) <= reach;
}

const blameOf = ({ turn, stones }: Suspect): Blame => ({ move: turn.number, colour: turn.colour, stones });

/** Plain misses that have little strength come last: the largest first, and of those the earliest. */
const rankOf = ({ strength }: Suspect): number => Math.max(LEAST_STRENGTH, strength);
const sizeOf = ({ fight }: Suspect): number => fight?.stones.length ?? 0;

/** Null if the move is cleared. */
function markOf(game: Game, { turn, fight, stones: turned, stake, isPlain }: Suspect): Finding | null {
  const stones = fight?.stones ?? mainStones(turn, turned);
  if ((fight && !isPlain && regretOf(fight) < LEAST_REGRET) || wereDeadAnyway(turn, stones)) return null;
  const chances = game.instinctAt(turn.number - 1);
  const best = [...chances.keys()].sort((a, b) => chances[b] - chances[a]).slice(0, HUNCHES);
  const proved = proveMistake(turn, { stones, stake, best }, fight ? [fight.targets] : undefined);
  const isTrusted = isPlain || proved?.answers.every((answer) => chances[answer] >= LEAST_NATURAL);
  const mark = proved && isTrusted ? proved : estimateMistake(turn, { stones: turned, stake, best: [] });
  // The forest's stake is a mean over marks right and wrong. One that is right costs at least its stones.
  return { ...mark, stake: Math.max(stake, POINTS_A_STONE * mark.stones.length) };
}

/** The forests know amateurs' games. What they suspect in a professional's is mostly a trade that they cannot see. */
const professionalsOf = (root: GameNode): Colour[] =>
  COLOURS.filter((colour) => /^\d+ ?p/i.test(textOf(root, colour === BLACK ? 'BR' : 'WR') ?? ''));

function findMistakes(game: Game, indexes: readonly number[], professionals: readonly Colour[]): Finding[] {
  const finder = new SuspectFinder(game);
  const suspects = indexes
    .flatMap((index) => finder.at(index))
    .filter(
      ({ turn, strength, isPlain }) =>
        isPlain || (strength >= LEAST_STRENGTH && !professionals.includes(turn.colour)),
    )
    .sort((a, b) => rankOf(b) - rankOf(a) || sizeOf(b) - sizeOf(a));
  const findings = ladderMistakes(game).slice(0, MOST.marks);
  const blamed: Blame[] = [...findings];
  let readings = 0;
  for (const suspect of suspects) {
    if (findings.length === MOST.marks || readings === MOST.read) break;
    if (blamed.some((other) => isOneFight(blameOf(suspect), other))) continue;
    readings++;
    const finding = markOf(game, suspect);
    if (!finding) continue;
    findings.push(finding);
    blamed.push(blameOf(suspect));
  }
  return findings;
}

/** The stride with the game's largest change of lead, and the one before it. */
function glanceAt(game: Game, indexes: readonly number[]): number[] {
  const changes = indexes
    .filter((i) => i % STRIDE === 0)
    .map((i) => Math.abs(game.appraisalAt(i + STRIDE).lead - game.appraisalAt(i).lead));
  const start = STRIDE * changes.indexOf(Math.max(...changes));
  return indexes.slice(Math.max(0, start - STRIDE), start + STRIDE);
}

/** Finds the fights that either side threw away in a record's main line. A glance finds the likeliest, and soon. */
export function scanRecord(root: GameNode, { isGlance = false } = {}): GameScan {
  const game = new Game(turnsOf(root));
  const { turns } = game;
  const indexes = [...turns.keys()];
  const findings = findMistakes(game, isGlance ? glanceAt(game, indexes) : indexes, professionalsOf(root));
  const movesOf = (side: Colour): number =>
    turns.filter(({ colour, point }) => colour === side && point !== PASS).length;
  return {
    findings: findings
      .sort((a, b) => b.stake - a.stake)
      .map((finding) => withProblem(turns[finding.move - 1], finding)),
    blackMoves: movesOf(BLACK),
    whiteMoves: movesOf(WHITE),
  };
}
