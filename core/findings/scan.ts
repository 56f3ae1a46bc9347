import { BLACK, WHITE, type Colour } from '../board/colour.ts';
import { PASS } from '../board/point.ts';
import { sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import { markFights } from './fights.ts';
import type { GameScan } from './finding.ts';
import { Game } from './game.ts';
import { suspectLadders } from './ladders.ts';
import { suspectMisses } from './misses.ts';
import { turnsOf } from './turns.ts';

/** Finds the missed captures, missed escapes and vain ladders of both sides in a record's main line. */
export function scanRecord(root: GameNode): GameScan {
  const game = new Game(turnsOf(root));
  const movesOf = (side: Colour): number =>
    game.turns.filter(({ colour, point }) => colour === side && point !== PASS).length;
  return {
    findings: markFights(sizeOf(root), [...suspectMisses(game), ...suspectLadders(game)]),
    blackMoves: movesOf(BLACK),
    whiteMoves: movesOf(WHITE),
  };
}
