import { PASS, type Point } from '../../board/point.ts';
import { bestAttack, bestDefence, captureLine } from '../../reader/line.ts';
import { goalOf, successOf, type Question } from '../../reader/question.ts';
import { read, readMove, workingMoves, type MoveReading } from '../../reader/reader.ts';
import { rankedReplies } from '../../reader/replies.ts';
import { answering, stepOf, stepsOf, type ChaseStep } from '../../reader/steps.ts';
import { isDetour, type Continuation, type Judgement, type Outlook } from '../judgement.ts';
import { isOnLine, lineFrom, momentAfter, type Situation } from '../task.ts';
import { DETOURS_AT_MOST, movesOf, type GoalJudge, type Turn } from '../try.ts';
import { failedLadder, firmestDefence, refute } from './refute.ts';
import { remarkOn } from './remark.ts';
import { resist } from './resist.ts';
import { answersToThreat, winsAnotherFight } from '../threat.ts';

/** A turn, played on the board. */
interface PlayedTurn extends Turn {
  /** What the move had to answer. */
  readonly question: Question;
  /** The try's moves, which end with `step`, the student's. */
  readonly steps: readonly ChaseStep[];
  readonly step: ChaseStep;
}

/** A verdict that fails the student always comes from `deep` effort. */
function readTurn({ task, question, steps, move }: PlayedTurn): MoveReading {
  const goal = goalOf(question);
  // A capture is a proof at any effort, but an escape only says that none was found.
  const isDoubtful = goal === 'escape' && steps.length === 1 && !task.answers.includes(move);
  const first = isDoubtful ? null : readMove(question, move, goal === 'capture' ? 'quick' : 'normal');
  return first?.verdict === successOf(goal) ? first : readMove(question, move, 'deep');
}

function accept(turn: PlayedTurn): Judgement {
  const { task, before, question, steps, step } = turn;
  if (!step.outcome) return { standing: 'right', remark: null, replies: [], end: 'won' };
  const next = answering(question, step);
  const continuation = resist(turn, next, steps);
  if (!step.isAttack || continuation.end) return { standing: 'right', remark: null, ...continuation };
  const remark = remarkOn(question, steps, lineFrom(task, before.moves));
  const judgement = { standing: 'right', remark, ...continuation } as const;
  if (before.detours < DETOURS_AT_MOST - 1 || !isDetour(judgement)) return judgement;
  return { standing: 'right', remark: { kind: 'played-out' }, replies: captureLine(next), end: 'won' };
}

const replyWith = (next: Question, reply: Point): Continuation => ({
  replies: [reply],
  end: stepOf(next, reply)?.outcome ? null : 'lost',
});

/** With no verdict to go by, the opponent plays what looks best, and the board will tell. */
function playOnInDoubt({ question, step }: PlayedTurn, found: Point | null): Judgement {
  if (!step.outcome) return { standing: 'unknown', replies: [], end: 'lost' };
  const next = answering(question, step);
  const reply =
    (step.isAttack ? firmestDefence(next, found) : found) ?? rankedReplies(next).at(0)?.move ?? PASS;
  const ladder = step.isAttack ? failedLadder(next, reply) : null;
  return { standing: 'unknown', ...(ladder && { ladder }), ...replyWith(next, reply) };
}

function bestMove({ task, moves }: Situation): Point | null {
  const question = momentAfter(task, moves);
  return goalOf(question) === 'capture' ? bestAttack(question) : bestDefence(question, 'deep');
}

function reject(turn: PlayedTurn, reading: MoveReading): Judgement {
  const { task, before, move, question, steps, step } = turn;
  if (!step.outcome) return { standing: 'wrong', refutation: { kind: 'ko' }, replies: [], end: 'lost' };
  const next = answering(question, step);
  const success = successOf(goalOf(question));
  const isPlayingOn = before.outcome === 'failed';

  const answers = isPlayingOn ? [] : answersToThreat(question, step);
  const refuting = answers.filter((answer) => readMove(next, answer, 'deep').verdict !== success);
  if (answers.length > 0 && refuting.length === 0)
    return { standing: 'forcing', ...replyWith(next, answers[0]) };
  if (!isPlayingOn && task.unmarked && steps.length === 1 && winsAnotherFight(question, step)) {
    return { standing: 'elsewhere', replies: [], end: null };
  }
  if (steps.length > 1) {
    const best = read(question, 'deep');
    // A capture is a proof, even if reading from after the move does not find it again.
    const isProved = step.isAttack && best.verdict === success;
    if (isProved && (move === best.move || move === bestAttack(question))) return accept(turn);
    // If no move would have done, an earlier one was passed at the horizon, and the student is not to blame.
    if (best.verdict !== success && before.outcome === 'open') return playOnInDoubt(turn, reading.reply);
  }
  const refuted = refute(next, reading, refuting);
  if (!refuted) return playOnInDoubt(turn, reading.reply);
  return { standing: 'wrong', refutation: refuted.refutation, ...replyWith(next, refuted.reply) };
}

function judge(turn: Turn): Judgement {
  const { task, before } = turn;
  const moves = movesOf(turn);
  const steps = stepsOf(task, moves);
  const played = { ...turn, question: momentAfter(task, before.moves), steps, step: steps[steps.length - 1] };
  const reading = readTurn(played);
  if (reading.verdict === successOf(goalOf(task))) return accept(played);
  // A problem may have been read at less effort when it was made, and its own answer must never be failed.
  const isVouchedFor = isOnLine(task, moves) || (moves.length === 1 && task.answers.includes(turn.move));
  const isInDoubt = reading.verdict === 'unknown' || (isVouchedFor && task.answers.includes(moves[0]));
  return isInDoubt ? playOnInDoubt(played, reading.reply) : reject(played, reading);
}

function outlook({ task, moves }: Situation): Outlook {
  const question = momentAfter(task, moves);
  const success = successOf(goalOf(question));
  if (moves.length === 0 && task.key.length === 0 && task.answers.length > 0) {
    return { verdict: success, moves: task.answers };
  }
  const { verdict } = read(question);
  const canWait = verdict === success && readMove(question, PASS).verdict === success;
  return { verdict, moves: verdict === success && !canWait ? workingMoves(question) : [] };
}

/** Judges captures and escapes. */
export const captureJudge: GoalJudge = { judge, bestMove, outlook };
