import type { Point } from '../board/point.ts';
import { pick, type Random } from '../random.ts';
import type { KeyLine } from '../problem/key.ts';
import type { Judgement } from './judgement.ts';

/** The lines of a key that begin with these moves. */
export const linesThrough = (key: readonly KeyLine[], moves: readonly Point[]): KeyLine[] =>
  key.filter((line) => moves.every((move, index) => line.moves[index] === move));

/**
 * Judges the last of the moves by the problem's own file. Of the replies that the file has, `proposed` is
 * played if it is one.
 */
export function judgeByKey(
  key: readonly KeyLine[],
  moves: readonly Point[],
  random: Random,
  proposed?: Point,
): Judgement {
  if (!key.some((line) => line.right)) return { standing: 'unknown', replies: [], end: 'lost' };
  const lines = linesThrough(key, moves);
  if (lines.length === 0) {
    return { standing: 'wrong', refutation: { kind: 'key-silent' }, replies: [], end: 'lost' };
  }
  const right = lines.filter((line) => line.right);
  const ways = right.length > 0 ? right : lines;
  const reply = ways.some((line) => line.moves[moves.length] === proposed)
    ? proposed
    : pick(ways, random).moves.at(moves.length);
  const replies = reply === undefined ? [] : [reply];
  const ahead = ways.filter((line) => line.moves.at(moves.length) === reply);
  const isOver = ahead.every((line) => line.moves.length <= moves.length + 1);
  const comment = isOver ? ahead[0].comment : '';
  if (right.length === 0) {
    const refutation = { kind: 'key-wrong', comment } as const;
    return { standing: 'wrong', refutation, replies, end: isOver ? 'lost' : null };
  }
  const remark = comment === '' ? null : ({ kind: 'key-right', comment } as const);
  return { standing: 'right', remark, replies, end: isOver ? 'won' : null };
}

/** The moves with which the key goes on from here, along its right lines. */
export const keyMoves = (key: readonly KeyLine[], moves: readonly Point[]): Point[] => [
  ...new Set(
    linesThrough(key, moves).flatMap((line) =>
      line.right && line.moves.length > moves.length ? [line.moves[moves.length]] : [],
    ),
  ),
];
