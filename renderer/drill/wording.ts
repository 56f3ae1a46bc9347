import Lightbulb from '@lucide/svelte/icons/lightbulb';
import type { Violation } from '../../core/board/board.ts';
import { opposite } from '../../core/board/colour.ts';
import { makeVertex, PASS, type Point } from '../../core/board/point.ts';
import { aimOf } from '../../core/reader/life/question.ts';
import { LIFE_TAGS } from '../../core/reader/life/technique.ts';
import { CATEGORIES, goalOf, type Question } from '../../core/reader/question.ts';
import { weakestTarget } from '../../core/reader/steps.ts';
import type { Hint } from '../../core/drill/hint.ts';
import {
  isDetour,
  type Finish,
  type Judgement,
  type Outlook,
  type Refutation,
  type Remark,
} from '../../core/drill/judgement.ts';
import { colourOfMove, momentAfter, type Task } from '../../core/drill/task.ts';
import { NUDGE_AFTER, type Try } from '../../core/drill/try.ts';
import type { AnyQuestion, Problem } from '../../core/problem/problem.ts';
import type { Result } from '../../core/study/attempt.ts';
import { playStoneSound } from '../board/sound.ts';
import { common, describeFault } from '../i18n/common/index.ts';
import { m } from '../i18n/drill/index.ts';
import { announce } from '../ui/announce.ts';
import type { Icon, Tone } from '../ui/types.ts';

export interface Message {
  readonly tone: Tone;
  readonly icon?: Icon;
  readonly title: string;
  readonly sentences: readonly string[];
}

/** What has to be said besides the verdict, until the next move. */
export type Aside =
  | { readonly kind: 'illegal'; readonly violation: Violation }
  | { readonly kind: 'fault'; readonly error: unknown }
  /** In reading practice: the opponent had a tougher reply than the one entered, or the line stopped short. */
  | { readonly kind: 'tougher' | 'unfinished' };

/** How a try is scored, as far as its verdict has to say so. */
export interface TryScoring {
  /** The try went wrong once, whatever has come of it since. */
  readonly wasRefuted: boolean;
  /** What the showing counts as, which a later try does not change. */
  readonly result: Result | null;
}

const isEscape = (task: Task): boolean => task.goal === 'escape' || task.goal === 'live';
const vertex = ({ position }: Question, point: Point): string => makeVertex(position, point);
const opponent = ({ toPlay }: Task): string => common.colour(opposite(toPlay));
const message = (tone: Tone, title: string, ...sentences: (string | null)[]): Message => ({
  tone,
  title,
  sentences: sentences.filter((sentence): sentence is string => Boolean(sentence)),
});

const purposeOf = (task: AnyQuestion): keyof typeof m.goal =>
  task.enclosure?.isRace && aimOf(task) === 'capture' ? 'race' : aimOf(task);

export function goalSentence(task: AnyQuestion, isMarked: boolean): string {
  const player = common.colour(task.toPlay);
  return isMarked && task.targets.length > 0
    ? m.goal[purposeOf(task)](player, task.targets.length > 1)
    : m.toPlay(player);
}

type GroupRefutation = Extract<
  Refutation,
  { kind: 'lives' | 'dies' | 'seki' | 'gets-out' | 'false-eye' | 'race' }
>;

/** The reply, and then what it leaves. */
function groupSentence(task: Task, refutation: GroupRefutation): string {
  const { group } = m;
  const they = opponent(task);
  const isVital = 'isVital' in refutation && refutation.isVital;
  const reply =
    refutation.at === PASS
      ? group.ignores(they)
      : (isVital ? group.takesVitalPoint : group.plays)(they, vertex(task, refutation.at));
  if (refutation.kind === 'race') return reply + group.race[refutation.margin ?? 'wide'](they);
  if (refutation.kind === 'false-eye') return reply + group.falseEye(vertex(task, refutation.eye));
  return reply + group.fates[refutation.kind];
}

const finishSentence = (task: Task, finish: Finish): string =>
  finish.kind === 'false-eye' ? m.group.falseEye(vertex(task, finish.eye)) : m.finishes[finish.kind];

function refutationSentence(task: Task, refutation: Refutation): string {
  const { why } = m;
  const they = opponent(task);
  switch (refutation.kind) {
    case 'ko':
      return why.ko;
    case 'captures':
      return refutation.stones.length === 1
        ? why.capturesOne(they, vertex(task, refutation.stones[0]))
        : why.captures(they, vertex(task, refutation.at), refutation.stones.length);
    case 'ladder-breaker':
      return why.ladderBreaker(vertex(task, refutation.stone));
    case 'ladder-flaw':
      return why.ladderFlaw(they, vertex(task, refutation.stone));
    case 'eyes':
      return why.eyes(they, vertex(task, refutation.at));
    case 'connects':
      return why.connects(they, vertex(task, refutation.at), refutation.liberties);
    case 'counter-atari':
      return why.counterAtari(they, vertex(task, refutation.at), vertex(task, refutation.stone));
    case 'extends':
      return refutation.liberties > 2
        ? why.extends(they, vertex(task, refutation.at), refutation.liberties)
        : why.outruns(they, vertex(task, refutation.at));
    case 'slips-away':
      return why.slipsAway(they, vertex(task, refutation.at));
    case 'safe':
      return why.safe(they);
    case 'taken':
      return why.taken(they, vertex(task, refutation.at));
    case 'caught':
      return refutation.at === PASS
        ? why.dead(they)
        : why.caught[refutation.category](they, vertex(task, refutation.at));
    case 'key-wrong':
      return why.keyWrong;
    case 'key-silent':
      return why.keySilent;
    default:
      return groupSentence(task, refutation);
  }
}

function remarkSentence(task: Task, remark: Remark): string {
  switch (remark.kind) {
    case 'slower':
      return m.remarks.slower(vertex(task, remark.quicker));
    case 'net-is-safer':
      return m.remarks.netIsSafer(vertex(task, remark.net));
    case 'safe-net':
      return m.remarks.safeNet;
    case 'idle':
      return m.remarks.idle;
    case 'played-out':
      return m.remarks.playedOut;
    case 'only-seki':
      return m.remarks.onlySeki(vertex(task, remark.better));
  }
}

function replySentence(task: Task, { replies: [reply] }: Judgement): string | null {
  if (reply === undefined) return null;
  if (reply === PASS) return m.noAnswer(opponent(task));
  return (isEscape(task) ? m.tries : m.answers)(opponent(task), vertex(task, reply));
}

function wonMessage(
  task: Task,
  { moves }: Try,
  last: Judgement,
  { wasRefuted, result }: TryScoring,
): Message {
  const remark = last.standing === 'right' && last.remark ? remarkSentence(task, last.remark) : null;
  const isMissed = result === 'missed';
  const title = isMissed ? m.titles.finished : wasRefuted ? m.titles.afterAll : m.titles.solved;
  const { isDecided, captured } = momentAfter(task, moves);
  const ladder = last.replies.length > 1 && !remark ? m.won.ladder : null;
  const finish = last.standing === 'right' && last.finish;
  const ending = finish
    ? finishSentence(task, finish)
    : task.goal === 'escape'
      ? m.won.escape(opponent(task))
      : isDecided && !task.enclosure
        ? m.won.capture(captured.length)
        : m.won.key;
  const score = isMissed ? m.won.missed : wasRefuted && result === 'solved' ? m.won.afterAll : null;
  return message(isMissed ? 'accent' : 'good', title, ladder, remark, ending, score);
}

/** The verdict on a try as it stands, or null before its first move. */
export function verdictMessage(task: Task, current: Try, scoring: TryScoring): Message | null {
  const { last, ending, outcome, detours, isKo } = current;
  if (!last) return null;
  if (ending === 'won') return wonMessage(task, current, last, scoring);
  if (ending === 'won-ko') return message('bad', m.titles.onlyKo, m.wonKo(opponent(task)));
  if (ending === 'stalled') return message('warn', m.titles.stalled, m.stalled);
  const nudge = detours >= NUDGE_AFTER && isDetour(last) ? m.nudge[aimOf(task)] : null;
  switch (last.standing) {
    case 'unknown': {
      const ladder = last.ladder ? refutationSentence(task, last.ladder) : null;
      const doubt = outcome === 'failed' ? m.stillOpen : ladder ? m.otherChase : m.unknown;
      return message('warn', m.titles.unknown, ladder, doubt);
    }
    case 'elsewhere':
      return message('accent', m.titles.elsewhere, m.elsewhere);
    case 'forcing':
      return message('accent', m.titles.forcing, m.forcing(opponent(task)), nudge);
    case 'wrong': {
      const why = refutationSentence(task, last.refutation);
      return outcome === 'failed'
        ? message('bad', m.titles.wrong, why)
        : message('warn', m.titles.unknown, why, m.free);
    }
    case 'right': {
      if (isKo) return message('warn', m.titles.onlyKo, replySentence(task, last));
      const remark = last.remark && remarkSentence(task, last.remark);
      const title = isDetour(last) ? m.titles.works : m.titles.right;
      return message('accent', title, remark, nudge ?? replySentence(task, last));
    }
  }
}

export function asideMessage(task: Task, aside: Aside, isReading: boolean): Message {
  if (aside.kind === 'fault') return message('warn', m.titles.fault, describeFault(aside.error), m.takenBack);
  if (aside.kind !== 'illegal')
    return message('accent', m.titles.soFar, m.reading[aside.kind](opponent(task)));
  const isUnseen = isReading && aside.violation === 'occupied';
  return message('warn', m.titles.illegal, isUnseen ? m.reading.occupied : m.illegal[aside.violation]);
}

type Kind = Pick<Problem, 'category' | 'tags'>;

/** Of a group's tags, the rarer come later and say more. A ko or a seki is told besides, as it is the goal. */
function techniqueSentence(task: Task, { category, tags }: Kind): string {
  const { technique, group } = m.hints;
  if (!task.enclosure)
    return technique[goalOf(task)][CATEGORIES.find((each) => each === category) ?? 'basic'];
  const shown = LIFE_TAGS.filter((tag) => tags.includes(tag));
  const result = shown.find((tag) => tag === 'ko' || tag === 'seki');
  const way =
    shown.findLast((tag) => tag !== result) ??
    (task.enclosure.isRace ? 'race' : isEscape(task) ? 'live' : 'kill');
  return [result && group[result], group[way]].filter(Boolean).join('\n');
}

function hintSentence(task: Task, hint: Hint, kind: Kind): string {
  switch (hint.kind) {
    case 'technique':
      return techniqueSentence(task, kind);
    case 'area': {
      const { left, top, right, bottom } = hint.area;
      const { width } = task.position;
      return m.hints.area(vertex(task, top * width + left), vertex(task, bottom * width + right));
    }
    case 'move':
      return hint.move === PASS ? m.hints.pass : m.hints.move(vertex(task, hint.move));
    case 'none':
      return m.hints.none;
  }
}

export const hintMessage = (task: Task, hint: Hint, kind: Kind, isNextCostly: boolean): Message => ({
  ...message('neutral', m.hint, hintSentence(task, hint, kind), isNextCostly ? m.hints.cost : null),
  icon: Lightbulb,
});

export function outlookSentence(task: Task, moves: readonly Point[], outlook: Outlook): string {
  const moment = momentAfter(task, moves);
  const player = common.colour(moment.toPlay);
  const { outlooks } = m;
  const vertices = outlook.moves.map((move) => vertex(task, move));
  if (vertices.length > 0 && outlook.status === 'ko') return outlooks.makesKo(player, vertices);
  if (vertices.length > 0) return (outlook.isPartial ? outlooks.atLeast : outlooks.works)(player, vertices);
  if (outlook.status) return outlooks[outlook.status];
  if (moment.isDecided) return outlooks.over;
  return outlook.verdict === null ? outlooks.offKey : outlooks[outlook.verdict];
}

/** What the last of the moves did, or null before the first. */
export function moveSentence(start: Question, moves: readonly Point[]): string | null {
  const move = moves.at(-1);
  if (move === undefined) return null;
  const player = common.colour(colourOfMove(start, moves.length - 1));
  const { captured } = momentAfter(start, moves);
  return move === PASS ? m.passes(player) : m.plays(player, vertex(start, move), captured.length);
}

const solvedSentence = (task: Task): string =>
  task.isKoEnough ? m.finishes.ko : m.group.fates[isEscape(task) ? 'lives' : 'dies'];

/** A capture ends with the stones off the board, but any other line has to be told why it is over. */
export function solutionSentence(task: Task, moves: readonly Point[]): string {
  const played = moveSentence(task, moves) ?? m.steps.start;
  const end = momentAfter(task, moves);
  if (task.enclosure && moves.length === task.line.length) return `${played} ${solvedSentence(task)}`;
  if (task.goal !== 'escape' || moves.length < task.line.length || end.isDecided) return played;
  return `${played} ${m.steps.escaped(weakestTarget(end).liberties.length)}`;
}

/** Lets the last of the moves be heard: its click, and unless it is one of many, its name. */
export function voiceMove(start: Question, moves: readonly Point[], isSpoken = true): void {
  const sentence = moveSentence(start, moves);
  if (sentence === null) return;
  if (moves.at(-1) !== PASS) playStoneSound(momentAfter(start, moves).captured.length);
  if (isSpoken) announce(sentence);
}
