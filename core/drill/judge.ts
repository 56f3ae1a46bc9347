import { PASS, type Point } from '../board/point.ts';
import { captureLine } from '../reader/line.ts';
import { goalOf, successOf, type Question } from '../reader/question.ts';
import { read, readMove, type MoveReading } from '../reader/reader.ts';
import { rankedReplies } from '../reader/replies.ts';
import { answering, stepOf, stepsOf, type Step } from '../reader/steps.ts';
import { Fault } from '../fault.ts';
import { seededRandom } from '../random.ts';
import { isDetour, type Judgement } from './judgement.ts';
import { judgeByKey, linesThrough } from './keyed.ts';
import { refute } from './refute.ts';
import { remarkOn } from './remark.ts';
import { resist, type Turn } from './resist.ts';
import { isOnLine, lineFrom, momentAfter, type Task } from './task.ts';
import { answersToThreat, winsAnotherFight } from './threat.ts';

export interface Plea {
  readonly task: Task;
  /** Both sides' moves in turn. The last, which is the student's, is the one to judge. */
  readonly moves: readonly Point[];
  /** Chooses between equally good replies. */
  readonly seed: number;
  /** The student is playing on after a mistake, so the goal is not expected to be within reach. */
  readonly playingOn?: boolean;
  /** The student has made detours enough, and after one more the capture is played out for them. */
  readonly outOfPatience?: boolean;
  /** In reading practice, the reply that the student foresaw. It is played if it is as testing as any. */
  readonly proposed?: Point;
}

/** The move under judgement, with the question that it answers and the moves that led to it. */
interface Trial {
  readonly plea: Plea;
  readonly question: Question;
  readonly steps: readonly Step[];
  readonly step: Step;
}

const turnAfter = ({ plea, question, steps, step }: Trial): Turn => ({
  question: answering(question, step),
  steps,
  random: seededRandom(plea.seed + steps.length),
  proposed: plea.proposed,
});

/** A verdict that fails the student always comes from `deep` effort. */
function readTrial({ plea, question, steps, step }: Trial): MoveReading {
  // Playing on is not scored move by move, and is mostly done in open positions, which are dear to read.
  if (plea.playingOn) return readMove(question, step.point);
  const goal = goalOf(question);
  // A capture is a proof at any effort, but an escape only says that none was found.
  const isDoubtful = goal === 'escape' && steps.length === 1 && !plea.task.answers.includes(step.point);
  const first = isDoubtful ? null : readMove(question, step.point, goal === 'capture' ? 'quick' : 'normal');
  return first?.verdict === successOf(goal) ? first : readMove(question, step.point, 'deep');
}

function accept(trial: Trial): Judgement {
  const { plea, question, steps, step } = trial;
  if (!step.outcome) return { standing: 'right', remark: null, replies: [], end: 'won' };
  const sequel = resist(turnAfter(trial));
  if (!step.isAttack || sequel.end) return { standing: 'right', remark: null, ...sequel };
  const remark = remarkOn(question, steps, lineFrom(plea.task, plea.moves.slice(0, -1)));
  const judgement = { standing: 'right', remark, ...sequel } as const;
  if (!plea.outOfPatience || !isDetour(judgement)) return judgement;
  const replies = captureLine(answering(question, step));
  return { standing: 'right', remark: { kind: 'played-out' }, replies, end: 'won' };
}

/** With no verdict to go by, the opponent plays what looks best, and the board will tell. */
function playOnInDoubt({ question, step }: Trial): Judgement {
  if (!step.outcome) return { standing: 'unknown', replies: [], end: 'lost' };
  const next = answering(question, step);
  const reply = read(next).move ?? rankedReplies(next).at(0)?.move ?? PASS;
  return { standing: 'unknown', replies: [reply], end: stepOf(next, reply)?.outcome ? null : 'lost' };
}

function reject(trial: Trial, { verdict, reply }: MoveReading): Judgement {
  const { plea, question, steps, step } = trial;
  const ko = { standing: 'wrong', refutation: { kind: 'ko' } } as const;
  if (!step.outcome) return { ...ko, replies: [], end: 'lost' };
  const next = answering(question, step);
  const success = successOf(goalOf(question));
  const ending = (move: Point): Pick<Judgement, 'replies' | 'end'> => ({
    replies: [move],
    end: stepOf(next, move)?.outcome ? null : 'lost',
  });

  const answers = plea.playingOn ? [] : answersToThreat(question, step);
  const refuting = answers.filter((answer) => readMove(next, answer, 'deep').verdict !== success);
  if (answers.length > 0 && refuting.length === 0) return { standing: 'forcing', ...ending(answers[0]) };
  if (!plea.playingOn) {
    if (plea.task.unmarked && steps.length === 1 && winsAnotherFight(question, step)) {
      return { standing: 'elsewhere', replies: [], end: null };
    }
    // An attack that the file's lines have led to need not be one that the reader ever passed.
    if (steps.length > 1 && (!step.isAttack || plea.task.key.length === 0)) {
      const best = read(question, 'deep');
      // If no move would have done, an earlier one was passed at the horizon, and the student is not to blame.
      if (best.verdict !== success) return playOnInDoubt(trial);
      // A capture is a proof, even if reading from after the move does not find it again.
      if (step.isAttack && best.move === step.point) return accept(trial);
    }
  }
  if (verdict === 'ko') return { ...ko, ...ending(reply ?? PASS) };
  const refuted = refute(next, reply ?? PASS, refuting);
  return { standing: 'wrong', refutation: refuted.refutation, ...ending(refuted.reply) };
}

/** Judges any legal move, and finds the reply to it. Throws a `Fault` for a line that cannot be played. */
export function judge(plea: Plea): Judgement {
  const { task, moves, seed, proposed } = plea;
  if (moves.length % 2 === 0) throw new Fault('drill-turn', 'The move to judge must be the student’s.');
  momentAfter(task, moves);
  const byKey = (): Judgement => judgeByKey(task.key, moves, seededRandom(seed + moves.length), proposed);
  if (task.targets.length === 0) return byKey();
  const isKeyRight = linesThrough(task.key, moves).some((line) => line.right);
  const question = momentAfter(task, moves.slice(0, -1));
  if (question.isDecided) {
    if (task.key.length > 0) return byKey();
    throw new Fault('drill-over', 'The marked stones are off the board already.');
  }

  const steps = stepsOf(task, moves);
  const trial = { plea, question, steps, step: steps[steps.length - 1] };
  const reading = readTrial(trial);
  if (reading.verdict === successOf(goalOf(question))) return accept(trial);
  if (isKeyRight) return byKey();
  // A problem may have been read at less effort when it was made, and its own answer must never be failed.
  const isVouchedFor = task.answers.includes(moves[0]) && (moves.length === 1 || isOnLine(task, moves));
  return reading.verdict === 'unknown' || isVouchedFor ? playOnInDoubt(trial) : reject(trial, reading);
}
