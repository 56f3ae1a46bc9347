import { PASS, type Point } from '../board/point.ts';
import { bestAttack, bestDefence } from '../reader/line.ts';
import { goalOf, successOf, type Verdict } from '../reader/question.ts';
import { read, readMove, workingMoves } from '../reader/reader.ts';
import { keyMoves } from './keyed.ts';
import { lineFrom, momentAfter, type Task } from './task.ts';

/** A task, and both sides' moves in it so far. */
export interface Situation {
  readonly task: Task;
  readonly moves: readonly Point[];
}

/** The move that a hint gives, or null if none works any more. */
export function bestMove({ task, moves }: Situation): Point | null {
  const known = lineFrom(task, moves);
  if (known) return known[0];
  const question = momentAfter(task, moves);
  if (task.targets.length > 0 && !question.isDecided) {
    const move = (goalOf(question) === 'capture' ? bestAttack : bestDefence)(question);
    if (move !== null) return move;
  }
  return keyMoves(task.key, moves).at(0) ?? null;
}

/** How a position of free play stands. */
export interface Outlook {
  /** The target's fate with best play, or null where only the problem's file can say anything. */
  readonly verdict: Verdict | null;
  /** The moves that work for the side to play. Empty if it has none, or needs none. */
  readonly moves: readonly Point[];
}

export function outlookOf({ task, moves }: Situation): Outlook {
  const question = momentAfter(task, moves);
  const fromKey = moves.length % 2 === 0 ? keyMoves(task.key, moves) : [];
  if (task.targets.length === 0 || question.isDecided) return { verdict: null, moves: fromKey };
  const success = successOf(goalOf(question));
  if (moves.length === 0 && task.key.length === 0 && task.answers.length > 0) {
    return { verdict: success, moves: task.answers };
  }
  const { verdict } = read(question);
  const canWait = verdict === success && readMove(question, PASS).verdict === success;
  const working = verdict === success && !canWait ? workingMoves(question) : [];
  return { verdict, moves: [...new Set([...working, ...fromKey])] };
}
