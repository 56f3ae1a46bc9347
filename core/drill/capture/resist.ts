import { neighbours, PASS, type Point } from '../../board/point.ts';
import { readLadder } from '../../reader/ladder.ts';
import { captureLine } from '../../reader/line.ts';
import { goalOf, type Question } from '../../reader/question.ts';
import { read, readMove, SAFE_LIBERTIES } from '../../reader/reader.ts';
import { rankedReplies, type RankedReply } from '../../reader/replies.ts';
import {
  answering,
  ownLiberties,
  stepOf,
  stepsOf,
  weakestTarget,
  type ChaseStep,
} from '../../reader/steps.ts';
import { isRun } from '../../reader/technique.ts';
import { shuffled, type Random } from '../../random.ts';
import type { Continuation } from '../judgement.ts';
import { isOnLine, lineFrom } from '../task.ts';
import { movesOf, randomOf, type Turn } from '../try.ts';

/** After this many runs the student has shown the zigzag from both sides. */
const RUNS_BY_HAND = 3;
/** A ladder with fewer runs to go is quicker to finish than to watch. */
const RUNS_WORTH_SKIPPING = 3;
/** Once this many tries are answered, a chain that is not in danger of atari has plainly got away. */
const TRIES_ENOUGH = 3;
/** An attacker who can still give atari after this many is only making ko threats. */
const TRIES_AT_MOST = 10;

/** Scores this close belong to replies that hold out equally long, and differ only in style. */
const NEARLY_AS_TESTING = 3;

const WON: Continuation = { replies: [], end: 'won' };

/** The fight so far, with the opponent to play. */
interface Fight {
  readonly question: Question;
  readonly steps: readonly ChaseStep[];
  readonly random: Random;
  /** The reply that the student foresaw, in reading practice. */
  readonly foreseen?: Point;
}

const isLadderUnderWay = (steps: readonly ChaseStep[]): boolean => {
  const defences = steps.filter((step) => !step.isAttack).slice(-RUNS_BY_HAND);
  return defences.length === RUNS_BY_HAND && defences.every(isRun);
};

/** The rest of a long ladder, if it goes the student's way. */
function restOfLadder({ question, steps }: Fight): Continuation | null {
  const isChasing = goalOf(question) === 'escape';
  const next = isChasing ? stepOf(question, weakestTarget(question).liberties[0]) : null;
  if (!isLadderUnderWay(next ? [...steps, next] : steps)) return null;
  const { works, path } = readLadder(question);
  const rest = stepsOf(question, path);
  const last = rest.at(-1);
  if (works !== isChasing || !last || rest.filter(isRun).length < RUNS_WORTH_SKIPPING) return null;
  if (isChasing) return { replies: captureLine(question), end: 'won' };
  const isOut = !last.isAttack && read(answering(question, last)).verdict === 'escapes';
  return isOut ? { replies: path, end: 'won' } : null;
}

/** The best first, and equals in a random order. The student's own guess leads if it is nearly the best. */
function inOrder(replies: readonly RankedReply[], { random, foreseen }: Fight): Point[] {
  const ranked = shuffled(replies, random).sort((a, b) => b.score - a.score);
  const guess = ranked.find(
    ({ move, score }) => move === foreseen && score >= ranked[0].score - NEARLY_AS_TESTING,
  );
  return [...(guess ? [guess] : []), ...ranked].map(({ move }) => move);
}

/** Nets and other quiet moves that would capture if they went unanswered. */
function quietThreats({ question, random }: Fight): Point[] {
  const { liberties } = weakestTarget(question);
  const beyond = liberties.flatMap((liberty) => neighbours(question.position, liberty));
  const threatens = (move: Point): boolean => {
    const step = stepOf(question, move);
    if (!step?.outcome || ownLiberties(step) === 1) return false;
    return readMove(answering(question, step), PASS, 'quick').verdict === 'captures';
  };
  const threat = [...new Set([...shuffled(liberties, random), ...shuffled(beyond, random)])].find(threatens);
  return threat === undefined ? [] : [threat];
}

function attack(fight: Fight): Continuation {
  const { question, steps } = fight;
  const liberties = weakestTarget(question).liberties.length;
  const answered = steps.filter((step) => step.isAttack).length;
  if (liberties >= SAFE_LIBERTIES || answered >= (liberties > 2 ? TRIES_ENOUGH : TRIES_AT_MOST)) return WON;
  const direct = inOrder(rankedReplies(question), fight);
  const tries = direct.length > 0 || answered > 0 ? direct : quietThreats(fight);
  // The horizon moves on with each move, and a try that the reader can no longer answer would be unfair.
  const reply = tries.find((move) =>
    ['escapes', 'unknown'].includes(readMove(question, move, 'quick').verdict),
  );
  return reply === undefined ? WON : { replies: [reply], end: null };
}

/**
 * Reading practice asks for no more than the solution shows: its replies are as good as any, and an escape
 * that has been read as far as the solution goes, to a chain that is out of reach of atari, is enough.
 */
function asInSolution(turn: Turn, question: Question): Continuation | null {
  const { task, foreseen } = turn;
  if (!foreseen) return null;
  const moves = movesOf(turn);
  const reply = lineFrom(task, moves)?.[0];
  if (reply !== undefined && reply === foreseen.at(0)) return { replies: [reply], end: null };
  if (task.goal !== 'escape' || foreseen.length > 0 || moves.length < task.line.length) return null;
  return isOnLine(task, moves) || weakestTarget(question).liberties.length > 2 ? WON : null;
}

/** What the opponent, who is to play in `question`, does about a move that works: he holds out as he naturally can. */
export function resist(turn: Turn, question: Question, steps: readonly ChaseStep[]): Continuation {
  const fight = { question, steps, random: randomOf(turn), foreseen: turn.foreseen?.at(0) };
  const known = asInSolution(turn, question) ?? (fight.foreseen === undefined ? restOfLadder(fight) : null);
  if (known) return known;
  if (goalOf(question) === 'capture') return attack(fight);
  return { replies: inOrder(rankedReplies(question), fight).slice(0, 1), end: null };
}
