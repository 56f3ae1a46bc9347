import { Board } from '../board/board.ts';
import { BLACK } from '../board/colour.ts';
import { gameInfo } from '../record/info.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import type { Scoring } from './score.ts';

const AREA_RULES = /chin|^(cn|aga|nz|goe|ing)\b|zealand|tromp|中国|中國|应氏|應氏/i;

/** How a record's rules count. Most records that name none are Japanese or Korean. */
export const methodOf = (rules: string | null): Scoring['method'] =>
  AREA_RULES.test(rules ?? '') ? 'area' : 'territory';

/** A record's komi and way of counting, and the prisoners after some moves of its main line. */
export function scoringAt(root: GameNode, moves = Infinity): Scoring {
  const board = new Board(sizeOf(root));
  const prisoners = { black: 0, white: 0 };
  let played = 0;
  for (const node of mainLine(root)) {
    const move = moveOf(board, node);
    if (move && played++ === moves) break;
    applyNode(board, node);
    if (!move) continue;
    const [own, other] =
      move.colour === BLACK ? (['black', 'white'] as const) : (['white', 'black'] as const);
    prisoners[own] += board.captured.length;
    prisoners[other] += board.lost.length;
  }
  const { komi, rules } = gameInfo(root);
  return { komi: komi ?? 0, prisoners, method: methodOf(rules) };
}
