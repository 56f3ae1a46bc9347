import type { Point } from '../board/point.ts';
import type { KeyLine } from '../problem/key.ts';
import { pick } from '../random.ts';
import type { Judgement } from './judgement.ts';
import { movesOf, randomOf, type Turn } from './try.ts';

/** The lines of a key that begin with these moves. */
const linesThrough = (key: readonly KeyLine[], moves: readonly Point[]): KeyLine[] =>
  key.filter((line) => moves.every((move, index) => line.moves[index] === move));

/** Whether the file has only wrong lines for one of the student's moves, which no later move can mend. */
export const isWrongInFile = (key: readonly KeyLine[], moves: readonly Point[]): boolean =>
  moves.some((_, index) => {
    const lines = index % 2 === 0 ? linesThrough(key, moves.slice(0, index + 1)) : [];
    return lines.length > 0 && !lines.some((line) => line.right);
  });

/** What the problem's own file says of a move, or null if it says nothing. A foreseen reply is preferred. */
export function judgeByFile(turn: Turn): Judgement | null {
  const { key } = turn.task;
  const moves = movesOf(turn);
  const lines = linesThrough(key, moves);
  if (lines.length === 0) {
    const refutation = { kind: 'key-wrong' } as const;
    return isWrongInFile(key, moves) ? { standing: 'wrong', refutation, replies: [], end: 'lost' } : null;
  }
  const foreseen = turn.foreseen?.at(0);
  const right = lines.filter((line) => line.right);
  const ways = right.length > 0 ? right : lines;
  const reply = ways.some((line) => line.moves[moves.length] === foreseen)
    ? foreseen
    : pick(ways, randomOf(turn)).moves.at(moves.length);
  const replies = reply === undefined ? [] : [reply];
  const ahead = ways.filter((line) => line.moves.at(moves.length) === reply);
  const isOver = ahead.every((line) => line.moves.length <= moves.length + 1);
  if (right.length === 0)
    return { standing: 'wrong', refutation: { kind: 'key-wrong' }, replies, end: isOver ? 'lost' : null };
  return { standing: 'right', remark: null, replies, end: isOver ? 'won' : null };
}

/** The moves with which the key goes on from here, along its right lines. */
export const fileMoves = (key: readonly KeyLine[], moves: readonly Point[]): Point[] => [
  ...new Set(
    linesThrough(key, moves).flatMap((line) =>
      line.right && line.moves.length > moves.length ? [line.moves[moves.length]] : [],
    ),
  ),
];
