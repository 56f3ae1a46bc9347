import { BLACK, WHITE, type Colour } from '../board/colour.ts';
import { PASS, type Point } from '../board/point.ts';
import type { GameNode } from '../record/tree.ts';
import { FightReader } from './fights.ts';
import type { Finding, GameScan } from './finding.ts';
import { ladderMistakes } from './ladders.ts';
import { estimateMistake, proveMistake, wereDeadAnyway, withProblem } from './prove.ts';
import { chanceOf, LEAST_SWING, plainStake, regretOf, suspectsAt, type Case } from './suspects.ts';
import { Game, turnsOf } from './turns.ts';

/** A move is marked from this chance. Half of it finds more fights, but KataGo confirms only a fifth of the added marks. */
const LEAST_CHANCE = 0.2;
/** A game has no more marks than this. The regret of so many suspects is weighed, and so many go to the reader. */
const MOST = { marks: 6, weighed: 40, read: 14 };
/** A player's mistakes this close together are one, and so are those over the same stones within this many moves. */
const ONE_FIGHT = { anywhere: 4, sameStones: 60 };
/** A glance reads the moves that lead up to the game's largest change of lead over so many. */
const GLANCE = { change: 8, before: 12 };

interface Blame extends Pick<Finding, 'move' | 'colour'> {
  readonly stones: readonly Point[];
}

function isOneFight(a: Blame, b: Blame): boolean {
  const apart = Math.abs(a.move - b.move);
  const isShared = a.stones.some((stone) => b.stones.includes(stone));
  return a.colour === b.colour && apart <= (isShared ? ONE_FIGHT.sameStones : ONE_FIGHT.anywhere);
}

const blameOf = ({ turn, turned }: Case): Blame => ({
  move: turn.number,
  colour: turn.colour,
  stones: turned,
});

function strengthOf(item: Case): number {
  const chance = item.fight && item.swing < LEAST_SWING ? 0 : chanceOf(item);
  return plainStake(item) > 0 ? Math.max(LEAST_CHANCE, chance) : chance;
}

const strongest = (cases: readonly Case[]): Case[] =>
  cases
    .map((item) => ({ item, strength: strengthOf(item) }))
    .filter(({ strength }) => strength >= LEAST_CHANCE)
    .sort((a, b) => b.strength - a.strength || b.item.swing - a.item.swing)
    .map(({ item }) => item);

/** Null if the reader clears the move. */
function markOf(item: Case): Finding | null {
  const { turn, fight, stones, swing, regret } = item;
  if (wereDeadAnyway(turn, stones)) return null;
  // The regret of a slide rests on a guess at the key point, so it can only halve the stake.
  const stake = Math.round(Math.max(Math.min(swing, regret), fight ? plainStake(item) : 0, swing / 2));
  const suspicion = { stones, stake, best: [] };
  const proved = proveMistake(turn, suspicion, fight ? [fight.targets] : undefined);
  // Stones that the terrain gave up and that then lived were seldom dead, so only the reader may say that they were.
  const isRevival = !fight && turn.before.cells[stones[0]] !== turn.colour;
  return proved ?? (isRevival ? null : estimateMistake(turn, suspicion));
}

function findMistakes(game: Game, indexes: readonly number[]): Finding[] {
  const fights = new FightReader(game);
  for (const index of indexes) fights.at(index);
  // Regret is dear to weigh, so suspects are first ranked as if the move had gained nothing elsewhere.
  const suspects = indexes.flatMap((index) => suspectsAt(game, fights, index));
  const likely = strongest(suspects.map((suspect) => ({ ...suspect, game, fights, regret: suspect.swing })));
  const cases = strongest(
    likely.slice(0, MOST.weighed).map((item) => ({ ...item, regret: regretOf(game, item) })),
  );
  const findings = ladderMistakes(game).slice(0, MOST.marks);
  const blamed: Blame[] = [...findings];
  let readings = 0;
  for (const item of cases) {
    if (findings.length === MOST.marks || readings === MOST.read) break;
    if (blamed.some((other) => isOneFight(blameOf(item), other))) continue;
    readings++;
    const finding = markOf(item);
    if (!finding) continue;
    findings.push(finding);
    blamed.push(blameOf(item));
  }
  return findings;
}

function glanceAt(game: Game, indexes: readonly number[]): number[] {
  const changes = indexes.map((i) =>
    Math.abs(game.appraisalAt(i + GLANCE.change).lead - game.appraisalAt(i).lead),
  );
  const start = changes.indexOf(Math.max(...changes));
  return indexes.slice(Math.max(0, start - GLANCE.before), start + GLANCE.change);
}

/** Finds the fights that either side threw away in a record's main line. A glance finds the likeliest, and soon. */
export function scanRecord(root: GameNode, { isGlance = false } = {}): GameScan {
  const game = new Game(turnsOf(root));
  const { turns } = game;
  const indexes = [...turns.keys()];
  const findings = findMistakes(game, isGlance ? glanceAt(game, indexes) : indexes);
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
