import { allChains, chainsAt, type Chain } from '../../board/chain.ts';
import { opposite } from '../../board/colour.ts';
import { distance, PASS, type Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { isLegal } from '../../board/rules.ts';
import { seededRandom, shuffled, type Random } from '../../random.ts';
import { groupsOf, questionOf, type EnclosedGroup } from '../../reader/life/enclose.ts';
import { Layout } from '../../reader/life/layout.ts';
import { lifeMainLine } from '../../reader/life/line.ts';
import type { LifeQuestion } from '../../reader/life/question.ts';
import { LifeReader } from '../../reader/life/reader.ts';
import { lineFor } from '../../reader/line.ts';
import { goalOf, successOf, type Question } from '../../reader/question.ts';
import { questionAfter, read, readMove, SAFE_LIBERTIES, type Purpose } from '../../reader/reader.ts';
import { Line } from '../../record/line.ts';
import { mainLine } from '../../record/replay.ts';
import { parseSgf } from '../../record/sgf.ts';
import type { QuizFight, Noticed, NoticeQuiz } from './quiz.ts';

/** A lone stone is given up all the time, so the question is about chains of at least this many. */
const LEAST_STONES = 2;
/** What there is to find should be worth finding. */
const WORTHWHILE_STONES = 3;
/** With more than this going on, almost any move would hit something. */
const MOST_FIGHTS = 2;
/** A group with more room than this inside is a territory, and too large to read out. */
const MOST_ROOM = 10;
const NOTHING_SHARE = 1 / 3;
/** The opening has no fights, and the endgame is full of small ones. */
const MIDDLE_GAME = { from: 0.2, to: 0.75 };
const POSITIONS_A_GAME = 30;
/** What cannot be read on one board is mostly still there on the game's others, so the next game is soon tried. */
const SURVEYS_A_GAME = 2;
/** A move is taken to be about the chains that have a liberty within this many steps. */
const REACH = 2;

type Board = Pick<Question, 'position' | 'toPlay'>;

const pressedChains = (position: Position): Chain[] =>
  allChains(position).filter(
    ({ stones, liberties }) => stones.length >= LEAST_STONES && liberties.length < SAFE_LIBERTIES,
  );

const afterPass = <Asked extends Question>(question: Asked): Asked => ({
  ...question,
  position: { ...question.position, ko: null },
  toPlay: opposite(question.toPlay),
});

/** Whether the chain is captured if its enemy moves first, and not if its owner does. Null for a ko, or if unread. */
function hangs(question: Question, purpose: Purpose): boolean | null {
  const passed = afterPass(question);
  const [attack, defence] = goalOf(question) === 'capture' ? [question, passed] : [passed, question];
  const attacked = read(attack, purpose).verdict;
  if (attacked !== 'captures') return attacked === 'escapes' ? false : null;
  const defended = read(defence, purpose).verdict;
  return defended === 'escapes' || (defended === 'captures' ? false : null);
}

const chainQuestions = ({ position, toPlay }: Board): Question[] =>
  pressedChains(position).map(({ stones }) => ({ position, toPlay, targets: [stones[0]] }));

const sizeOf = ({ position, targets }: Question): number =>
  chainsAt(position, targets).flatMap(({ stones }) => stones).length;

/** The questions of life of the groups that suit. */
function groupQuestions(
  { position, toPlay }: Board,
  suits: (group: EnclosedGroup) => boolean,
): LifeQuestion[] {
  const layout = new Layout(position);
  return groupsOf(layout)
    .filter(suits)
    .map((group) => questionOf(layout, group, toPlay))
    .filter((question) => sizeOf(question) >= LEAST_STONES);
}

const isShutIn = ({ isOpen, room }: EnclosedGroup): boolean => !isOpen && room <= MOST_ROOM;

/** Whether the group goes to whoever moves first. Null for a ko, or if unread. */
function lifeHangs(question: LifeQuestion): boolean | null {
  const first = new LifeReader(question, 'quick').outcome();
  if (first !== 'win') return first === 'loss' ? false : null;
  const second = new LifeReader(afterPass(question), 'quick').outcome();
  return second === 'loss' ? false : second === 'win' || null;
}

/** The questions that hang. Null as soon as one cannot be told. */
function hanging<Asked>(
  questions: readonly Asked[],
  test: (question: Asked) => boolean | null,
): Asked[] | null {
  const found: Asked[] = [];
  for (const question of questions) {
    const isHanging = test(question);
    if (isHanging === null) return null;
    if (isHanging) found.push(question);
  }
  return found;
}

const suits = (found: readonly Question[], isEmpty: boolean): boolean =>
  isEmpty
    ? found.length === 0
    : found.length <= MOST_FIGHTS && found.some((each) => sizeOf(each) >= WORTHWHILE_STONES);

/** A cheap look, which rules most boards out. Even one with nothing to find has some stones short of liberties. */
function isPromising(board: Board, isEmpty: boolean): boolean {
  const { position } = board;
  if (position.ko || allChains(position).some(({ liberties }) => liberties.length === 0)) return false;
  const questions = chainQuestions(board);
  return (
    questions.length > 0 &&
    suits(
      questions.filter((each) => hangs(each, 'scan-stone')),
      isEmpty,
    )
  );
}

/** Null unless the board is clearly of the kind that is wanted. */
function survey(board: Board, isEmpty: boolean): QuizFight[] | null {
  const chains = hanging(chainQuestions(board), (each) => hangs(each, 'quick'));
  if (!chains || !suits(chains, isEmpty)) return null;
  if (isEmpty) return hanging(groupQuestions(board, isShutIn), lifeHangs)?.length === 0 ? [] : null;
  const fights = chains
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map((question) => ({ question, line: lineFor(question, successOf(goalOf(question)), 'quick') }));
  return fights.every(({ line }) => line.length > 0 && line[0] !== PASS) ? fights : null;
}

export interface Games {
  /** In the order to try them. */
  readonly games: readonly { readonly game: number; readonly sgf: string }[];
  readonly seed: number;
}

function findBoard({ games }: Games, isEmpty: boolean, random: Random): NoticeQuiz | null {
  for (const { game, sgf } of games) {
    const line = new Line([...mainLine(parseSgf(sgf).records[0])]);
    const middle = [...line.steps.keys()].slice(line.last * MIDDLE_GAME.from, line.last * MIDDLE_GAME.to);
    let surveys = 0;
    for (const index of shuffled(middle, random).slice(0, POSITIONS_A_GAME)) {
      const { toPlay, number } = line.steps[index];
      const board = { position: line.positionAt(index), toPlay };
      if (!isPromising(board, isEmpty)) continue;
      const fights = survey(board, isEmpty);
      if (fights) return { quiz: 'notice', ...board, fights, game, move: number };
      if (++surveys === SURVEYS_A_GAME) break;
    }
  }
  return null;
}

/** A middle-game board. Whether it has anything to find is drawn first, and given up only if the games have none such. */
export function makeNoticeQuiz(games: Games): NoticeQuiz | null {
  const random = seededRandom(games.seed);
  const isEmpty = random() < NOTHING_SHARE;
  return findBoard(games, isEmpty, random) ?? findBoard(games, !isEmpty, random);
}

const WRONG: Noticed = { standing: 'wrong' };
const UNKNOWN: Noticed = { standing: 'unknown' };

function atChain(question: Question, move: Point): Noticed {
  const { verdict } = readMove(question, move);
  if (verdict !== successOf(goalOf(question))) return verdict === 'unknown' ? UNKNOWN : WRONG;
  const next = questionAfter(question, move);
  return {
    standing: 'right',
    fight: { question, line: [move, ...(next ? lineFor(next, verdict, 'normal') : [])] },
  };
}

/** A group that is not shut in is read within bounds that the board does not have, so it proves no move right. */
function atGroup(question: LifeQuestion, move: Point, isClosed: boolean): Noticed {
  const played = new LifeReader(question, 'quick').outcomeOf(move);
  if (played === 'loss' || (played === 'unknown' && !isClosed)) return WRONG;
  const passed = new LifeReader(question, 'quick').outcomeOf(PASS);
  if (passed === 'win' || (passed === 'ko' && played === 'ko')) return WRONG;
  if (!isClosed || played !== 'win' || passed === 'unknown') return UNKNOWN;
  return {
    standing: 'right',
    fight: { question, line: lifeMainLine(new LifeReader(question, 'quick'), move) },
  };
}

type Answer = Pick<NoticeQuiz, 'position' | 'toPlay' | 'fights'> & { readonly move: Point };

function* readings({ fights, move, ...board }: Answer): Generator<Noticed> {
  const { position } = board;
  for (const { question } of fights) yield atChain(question, move);
  for (const question of chainQuestions(board)) {
    const [{ liberties }] = chainsAt(position, question.targets);
    const isNear = liberties.some((liberty) => distance(position, liberty, move) <= REACH);
    if (isNear && hangs(question, 'normal')) yield atChain(question, move);
  }
  for (const isClosed of [true, false]) {
    const holds = (group: EnclosedGroup): boolean =>
      isShutIn(group) === isClosed && group.enclosure.area.includes(move);
    for (const question of groupQuestions(board, holds)) yield atGroup(question, move, isClosed);
  }
}

/** A move is right if it wins any fight, even one that the survey did not list. */
export function judgeNotice(answer: Answer): Noticed {
  let noticed = WRONG;
  for (const reading of isLegal(answer.position, answer.toPlay, answer.move) ? readings(answer) : []) {
    if (reading.standing === 'right') return reading;
    if (reading.standing === 'unknown') noticed = reading;
  }
  return noticed;
}
