import { Board } from '../../../core/board/board.ts';
import { chainsAt } from '../../../core/board/chain.ts';
import { EMPTY, opposite } from '../../../core/board/colour.ts';
import { neighbours, PASS } from '../../../core/board/point.ts';
import { around, keepOnly } from '../../../core/miner/clear.ts';
import { poseProblem } from '../../../core/problem/assess.ts';
import type { SearchProblem } from '../../../core/problem/problem.ts';
import { read } from '../../../core/reader/reader.ts';
import { solve } from '../../../core/reader/solve.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../../../core/record/replay.ts';
import type { GameNode } from '../../../core/record/tree.ts';

/** A first lesson has a small target, and few stones to look at. */
const MOST_TAKEN = 5;
const MOST_STONES = 15;
/** No game gives more than this, so that they come from many. */
const MOST_A_GAME = 3;

/**
 * The stones that a game's players rescued from atari, with the stones round them, for the other side to take in
 * one move. They could run, so that no other move will do.
 */
export function atarisIn(root: GameNode, isWanted: (problem: SearchProblem) => boolean): SearchProblem[] {
  const found: SearchProblem[] = [];
  const board = new Board(sizeOf(root));
  for (const node of mainLine(root)) {
    const move = moveOf(board, node);
    const game = board.toPosition();
    applyNode(board, node);
    if (!move || move.point === PASS) continue;
    for (const { colour, stones, liberties } of chainsAt(game, neighbours(game, move.point))) {
      if (colour !== move.colour || liberties.length > 1 || stones.length > MOST_TAKEN) continue;
      const kept = [...stones, move.point].flatMap((point) => [point, ...around(game, point)]);
      const position = { ...keepOnly(game, new Set(kept)), ko: null };
      if (position.cells.filter((cell) => cell !== EMPTY).length > MOST_STONES) continue;
      const attack = { position, toPlay: opposite(colour), targets: [stones[0]] };
      const line = [move.point];
      const guess = {
        verdict: 'captures',
        moves: line,
        line,
        category: 'basic',
        tags: [],
        nodes: 0,
      } as const;
      if (!isWanted(poseProblem(attack, guess))) continue;
      if (read({ ...attack, toPlay: colour }, 'plain-escape').verdict !== 'escapes') continue;
      const solution = solve(attack, 'quick');
      if (solution.verdict === 'captures' && solution.moves.length === 1)
        found.push(poseProblem(attack, solution));
      if (found.length === MOST_A_GAME) return found;
    }
  }
  return found;
}
