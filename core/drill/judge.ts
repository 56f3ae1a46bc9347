import type { Point } from '../board/point.ts';
import { Fault } from '../fault.ts';
import { isLifeQuestion } from '../reader/life/question.ts';
import { captureJudge } from './capture/judge.ts';
import { fileMoves, isWrongInFile, judgeByFile } from './file.ts';
import type { Judgement, Outlook } from './judgement.ts';
import { lifeJudge } from './life/judge.ts';
import { lineFrom, momentAfter, type Situation, type Task } from './task.ts';
import { movesOf, tryAfter, type GoalJudge, type Try, type Turn } from './try.ts';

/** Who judges what the file does not cover. Null if nobody does, or the fight is over after these moves. */
function goalJudge(task: Task, moves: readonly Point[]): GoalJudge | null {
  if (isLifeQuestion(task)) return lifeJudge(task);
  return task.goal === null || momentAfter(task, moves).isDecided ? null : captureJudge;
}

export const prepare = (task: Task): void => goalJudge(task, [])?.prepare?.(task);

/** A file says that a line is wrong, and the reader why. The reply stays the author's, if he gives one. */
function explained(turn: Turn, byFile: Judgement): Judgement {
  const { task, before } = turn;
  if (!isLifeQuestion(task) || isWrongInFile(task.key, before.moves)) return byFile;
  const byReader = lifeJudge(task).judge({ ...turn, foreseen: byFile.replies });
  if (byReader.standing !== 'wrong') return byFile;
  if (byFile.replies.length === 0) return { ...byReader, end: 'lost' };
  const isTrue = byReader.replies[0] === byFile.replies[0];
  return isTrue ? { ...byReader, end: byFile.end } : byFile;
}

/** A file's right line may stop short of the goal. Where the reader sees the rest, the student plays it. */
function beyondFile(turn: Turn, byFile: Judgement): Judgement {
  const { task, before } = turn;
  const moves = [...movesOf(turn), ...byFile.replies];
  const reader = goalJudge(task, before.moves);
  if (!reader || momentAfter(task, moves).isDecided) return byFile;
  // An author stops where a group's fate is plain, unless he gives only the first move.
  const isPlain = isLifeQuestion(task) && before.moves.length > 0;
  if (byFile.replies.length > 0)
    return isPlain || bestMove({ task, moves }) === null ? byFile : { ...byFile, end: null };
  const byReader = reader.judge(turn);
  if (byReader.standing !== 'right') return byFile;
  return byReader.finish || (byReader.end === null && !isPlain) ? byReader : byFile;
}

/**
 * Judges any legal move, and finds the reply to it. The problem's file has the last word on what it covers.
 * Throws a `Fault` for a line that cannot be played.
 */
export function judge(turn: Turn): Judgement {
  const { task, before } = turn;
  if (before.moves.length % 2 === 1)
    throw new Fault('drill-turn', 'The move to judge must be the student’s.');
  momentAfter(task, movesOf(turn));
  const byFile = judgeByFile(turn);
  if (byFile?.standing === 'wrong') return explained(turn, byFile);
  if (byFile) return byFile.end === 'won' ? beyondFile(turn, byFile) : byFile;
  const reader = goalJudge(task, before.moves);
  if (reader) return reader.judge(turn);
  if (task.key.some((line) => line.right))
    return { standing: 'wrong', refutation: { kind: 'key-silent' }, replies: [], end: 'lost' };
  if (task.goal === null) return { standing: 'unknown', replies: [], end: 'lost' };
  throw new Fault('drill-over', 'The marked stones are off the board already.');
}

/** The try after the student's move, its judgement and the reply. */
export const playTurn = (turn: Turn): Try => tryAfter(turn, judge(turn));

/** The move that a hint gives, or null if none works any more. */
export function bestMove({ task, moves }: Situation): Point | null {
  const isAllowed = (move: Point): boolean => !isWrongInFile(task.key, [...moves, move]);
  const known = [...fileMoves(task.key, moves), ...(lineFrom(task, moves) ?? []).slice(0, 1)].find(isAllowed);
  const move = known ?? goalJudge(task, moves)?.bestMove({ task, moves }) ?? null;
  return move !== null && isAllowed(move) ? move : null;
}

export function outlookOf({ task, moves }: Situation): Outlook {
  const reader = isWrongInFile(task.key, moves) ? null : goalJudge(task, moves);
  const outlook = reader?.outlook({ task, moves }) ?? { verdict: null, moves: [] };
  if (moves.length % 2 === 1) return outlook;
  const allowed = outlook.moves.filter((move) => !isWrongInFile(task.key, [...moves, move]));
  return { ...outlook, moves: [...new Set([...allowed, ...fileMoves(task.key, moves)])] };
}
