import { chainsAt } from '../../board/chain.ts';
import { neighbours, PASS, type Point } from '../../board/point.ts';
import { isLegal } from '../../board/rules.ts';
import { pick } from '../../random.ts';
import { lifeMainLine, resistances, throwsSekiAway, winningMove } from '../../reader/life/line.ts';
import type { LifeQuestion } from '../../reader/life/question.ts';
import { LifeReader, type Outcome } from '../../reader/life/reader.ts';
import { directDefences } from '../../reader/replies.ts';
import { stepOf } from '../../reader/steps.ts';
import { winsAnotherFight } from '../threat.ts';
import type { Judgement, Outlook, Remark } from '../judgement.ts';
import { isOnLine, type Task } from '../task.ts';
import { movesOf, randomOf, type GoalJudge, type Turn } from '../try.ts';
import { finishOf, refutationBy } from './describe.ts';

/** The opponent varies between this many of his best tries, from one showing to the next. */
const FIRST_REPLIES = 2;
/** This many moves past the solution's length he has only ko threats left, and gives up. */
const LONGEST_STRUGGLE = 10;

const isEnough = ({ isKoEnough }: Task, outcome: Outcome): boolean =>
  outcome === 'win' || (outcome === 'ko' && isKoEnough);

/** The move that gets the side to play his best result, in a fight that he has not lost. */
const bestFor = (reader: LifeReader, outcome: Outcome): Point | null =>
  outcome === 'win' ? winningMove(reader) : reader.winningMove(reader.fewestThreats());

const isPlayable = (reader: LifeReader, move: Point | undefined): move is Point =>
  move !== undefined && move !== PASS && isLegal(reader.position, reader.toPlay, move);

/** The loser's next try, or nothing once the result is plain. The solution's own line is always enough. */
function resist(reader: LifeReader, turn: Turn): Point | undefined {
  const { task, foreseen } = turn;
  const { length } = reader.line;
  if (
    reader.isDead() !== null ||
    length >= task.line.length + LONGEST_STRUGGLE * (task.enclosure?.isRace ? 3 : 1)
  )
    return undefined;
  const isFollowing = isOnLine(task, reader.line);
  if (isFollowing && length === task.line.length) return undefined;
  const known = isFollowing ? [task.line[length]].filter((move) => isPlayable(reader, move)) : [];
  const isChoice = length === 1 || foreseen !== undefined;
  const found =
    known.length > 0 && !isChoice
      ? []
      : reader.briefly(() => resistances(reader, isChoice ? FIRST_REPLIES : 1));
  const sound = reader.briefly(() => known.filter((move) => !throwsSekiAway(reader, move)));
  const tries = [...new Set([...sound, ...found])];
  return (
    tries.find((move) => move === foreseen?.at(0)) ??
    (tries.length > 0 ? pick(tries, randomOf(turn)) : undefined)
  );
}

/** The reader stands before the move. */
function sekiRemark(reader: LifeReader, move: Point): Remark | null {
  if (reader.isAttackersTurn || reader.after([move], () => reader.status()) !== 'seki') return null;
  const better = reader.status() === 'alive' ? winningMove(reader) : null;
  return better === null || better === PASS ? null : { kind: 'only-seki', better };
}

function accept(reader: LifeReader, turn: Turn): Judgement {
  const remark = reader.briefly(() => sekiRemark(reader, turn.move));
  return reader.after([turn.move], (): Judgement => {
    const reply = resist(reader, turn);
    if (reply !== undefined) return { standing: 'right', remark, replies: [reply], end: null };
    return {
      standing: 'right',
      remark,
      finish: reader.briefly(() => finishOf(reader)),
      replies: [],
      end: 'won',
    };
  });
}

/** A ko is played until it is on the board. With no threats to be had, it cannot be fought. */
function playKo(reader: LifeReader, { task }: Turn): { replies: Point[]; isOver: boolean } {
  if (reader.position.ko) return { replies: [], isOver: true };
  const line = reader.briefly(() => lifeMainLine(reader));
  const replies = line.slice(0, 1);
  const isLong = reader.line.length >= task.line.length + LONGEST_STRUGGLE;
  return {
    replies,
    isOver: isLong || line.length <= 1 || reader.after(replies, () => reader.position.ko !== null),
  };
}

function judgeKo(reader: LifeReader, turn: Turn): Judgement {
  const { replies, isOver } = reader.after([turn.move], () => playKo(reader, turn));
  if (!turn.task.isKoEnough)
    return { standing: 'wrong', refutation: { kind: 'ko' }, replies, end: isOver ? 'lost' : null };
  return isOver
    ? { standing: 'right', remark: null, finish: { kind: 'ko' }, replies, end: 'won' }
    : { standing: 'right', remark: null, replies, end: null };
}

/** With no verdict to go by, the opponent plays what looks best, and the board will tell. */
const playOnInDoubt = (reader: LifeReader, { move }: Turn): Judgement =>
  reader.after([move], () =>
    reader.isDead() === null
      ? { standing: 'unknown', replies: [reader.likelyMoves().at(0) ?? PASS], end: null }
      : { standing: 'unknown', replies: [], end: 'lost' },
  );

/** The question takes the outer stones to be safe, so the reader ignores an atari on them that no opponent could. */
function answerToAtari(reader: LifeReader, { task, move }: Turn): Point | undefined {
  if (move === PASS) return undefined;
  const { area } = reader.question.enclosure;
  return reader.after([move], () => {
    const { position, toPlay } = reader;
    const answers = chainsAt(position, neighbours(position, move))
      .filter(
        ({ colour, liberties, stones }) =>
          colour === toPlay && liberties.length === 1 && !area.includes(stones[0]),
      )
      .flatMap(({ stones }) => directDefences({ position, toPlay, targets: [stones[0]] }))
      .map(({ point }) => point);
    const isHarmless = (answer: Point): boolean =>
      isEnough(
        task,
        reader.after([answer], () => reader.outcome()),
      );
    return answers.every(isHarmless) ? answers.at(0) : undefined;
  });
}

function isElsewhere(reader: LifeReader, { task, before, move }: Turn): boolean {
  if (!task.unmarked || before.moves.length > 0 || reader.question.enclosure.area.includes(move))
    return false;
  const step = stepOf(task, move);
  return step !== null && winsAnotherFight(task, step);
}

/** The reader stands after the wrong move. The reply that was read, or the point that was missed, teaches most. */
function refutingMove(reader: LifeReader, { task, foreseen }: Turn): Point | null {
  if (reader.isDead() !== null) return PASS;
  const best = reader.briefly(() => winningMove(reader)) ?? reader.winningMove(reader.threats(false));
  const statusAfter = (move: Point): string | null => reader.after([move], () => reader.status());
  const isAsGood = (move: Point | undefined): boolean =>
    isPlayable(reader, move) &&
    reader.outcomeOf(move) === 'win' &&
    (reader.isAttackersTurn || move === foreseen?.at(0) || statusAfter(move) === 'alive');
  const telling = [foreseen?.at(0), ...(reader.line.length === 1 ? task.answers : [])];
  return reader.briefly(() => telling.find(isAsGood)) ?? best;
}

function reject(reader: LifeReader, turn: Turn): Judgement {
  return (
    reader.after([turn.move], (): Judgement | null => {
      const reply = refutingMove(reader, turn);
      if (reply === null) return null;
      const refutation = reader.briefly(() => refutationBy(reader, reply, turn.task.answers));
      const isPlain = reader.after([reply], () => reader.isDead() !== null);
      return {
        standing: 'wrong',
        refutation,
        replies: reply === PASS && isPlain ? [] : [reply],
        end: isPlain ? 'lost' : null,
      };
    }) ?? playOnInDoubt(reader, turn)
  );
}

function judgeAt(reader: LifeReader, turn: Turn): Judgement {
  const { task, before, move } = turn;
  const outcome = reader.outcomeOf(move);
  if (outcome === 'win') return accept(reader, turn);
  if (isEnough(task, outcome)) return judgeKo(reader, turn);
  const isVouchedFor =
    isOnLine(task, movesOf(turn)) || (before.moves.length === 0 && task.answers.includes(move));
  if (outcome === 'unknown' || isVouchedFor) return playOnInDoubt(reader, turn);
  if (before.outcome !== 'failed') {
    const answer = answerToAtari(reader, turn);
    if (answer !== undefined) return { standing: 'forcing', replies: [answer], end: null };
    if (isElsewhere(reader, turn)) return { standing: 'elsewhere', replies: [], end: null };
    // An author's line may lead where no move would have done, and the student is not to blame.
    if (before.moves.length > 0 && task.key.length > 0 && !isEnough(task, reader.outcome()))
      return playOnInDoubt(reader, turn);
  }
  return outcome === 'ko' ? judgeKo(reader, turn) : reject(reader, turn);
}

function outlookAt(reader: LifeReader): Outlook {
  const outcome = reader.outcome();
  const [verdict, status] = [reader.verdict(), reader.status()];
  const isOpen = reader.isDead() === null && (outcome === 'win' || outcome === 'ko');
  const common = { verdict, ...(status && { status }) };
  if (!isOpen || reader.outcomeOf(PASS) === outcome) return { ...common, moves: [] };
  const { moves, isComplete } = reader.winningMoves(reader.threats(outcome === 'ko'), 'preparation');
  return { ...common, moves, isPartial: !isComplete };
}

let kept: { readonly name: string; readonly reader: LifeReader } | null = null;

/** Lends the reader of a question, with what it has proved for the earlier moves of the same problem. */
function withReader<T>(
  { position, toPlay, targets, enclosure }: LifeQuestion,
  work: (reader: LifeReader) => T,
): T {
  const question = { position, toPlay, targets, enclosure };
  const name = JSON.stringify(question);
  const reader =
    kept?.name === name && !kept.reader.hasSpent('turn') ? kept.reader : new LifeReader(question);
  // A search that is cancelled leaves nothing that can be trusted.
  kept = null;
  reader.allow('turn');
  const result = work(reader);
  kept = { name, reader };
  return result;
}

/** Judges life and death, and capturing races. */
export function lifeJudge(question: LifeQuestion): GoalJudge {
  const at = <T>(moves: readonly Point[], ask: (reader: LifeReader) => T): T =>
    withReader(question, (reader) => reader.after(moves, () => ask(reader)));
  return {
    judge: (turn) => at(turn.before.moves, (reader) => judgeAt(reader, turn)),
    bestMove: ({ task, moves }) =>
      at(moves, (reader) => {
        const outcome = reader.outcome();
        return isEnough(task, outcome) ? bestFor(reader, outcome) : null;
      }),
    outlook: ({ moves }) => at(moves, outlookAt),
    prepare: ({ answers, isKoEnough }) =>
      at([], (reader) => {
        reader.allow('preparation');
        for (const answer of answers) reader.outcomeOf(answer);
        reader.winningMoves(reader.threats(true));
        if (!isKoEnough) reader.winningMoves(reader.threats(false));
      }),
  };
}
