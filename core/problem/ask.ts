import { EMPTY, opposite, type Colour } from '../board/colour.ts';
import { makeSize, makeVertex, parseVertex, PASS, type Point } from '../board/point.ts';
import { haveSameStones, type Position } from '../board/position.ts';
import type { AnsweredQuestion } from '../reader/candidates.ts';
import { chooseQuestion, largestGroup } from '../reader/choose.ts';
import { lifeQuestion } from '../reader/life/enclose.ts';
import { LIFE_GOALS, type LifeGoalName } from '../reader/life/question.ts';
import { LifeReader } from '../reader/life/reader.ts';
import { solveLife } from '../reader/life/solve.ts';
import { checkTargets, goalOf, type Effort, type Goal, type Question } from '../reader/question.ts';
import { read } from '../reader/reader.ts';
import { solve } from '../reader/solve.ts';
import { likeliestTargets } from '../reader/target.ts';
import { Fault } from '../fault.ts';
import { sideAsked } from '../record/answer-marks.ts';
import { chosenMoment, isProblem, markedPoints } from '../record/kind.ts';
import { mainLine, mainMoves, parsePlayer, type GameMoment } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import { breathlessStones } from './assess.ts';
import { targetsAt } from './problem.ts';
import { setupsOf } from './sgf/setups.ts';

/** What the asker has said. The record supplies the rest. */
export interface AskOptions {
  readonly move?: number;
  /** Vertices, such as `D4`. */
  readonly targets?: readonly string[];
  readonly goal?: Goal | LifeGoalName;
}

function namedStone(position: Position, vertex: string): Point {
  const point = parseVertex(position, vertex);
  if (point === null || point === PASS) {
    const size = String(makeSize(position));
    const message = /^[A-HJ-Z]\d+$/i.test(vertex)
      ? `The target ${vertex} is off the board, whose size is ${size}.`
      : `The target "${vertex}" is not a point. Write a column letter other than I, and a row, such as D4.`;
    throw new Fault('target-off-board', message, { vertex, size });
  }
  if (position.cells[point] === EMPTY)
    throw new Fault('target-empty', `The target ${vertex} is an empty point.`, { vertex });
  return point;
}

function checkLiberties(position: Position): void {
  const stone = breathlessStones(position).at(0);
  if (stone === undefined) return;
  const vertex = makeVertex(position, stone);
  throw new Fault('no-liberty', `The chain at ${vertex} has no liberty, so the position cannot arise.`, {
    vertex,
  });
}

function questionOn(position: Position, stones: readonly Point[], goal: Goal): Question {
  const defender = position.cells[stones[0]];
  if (!defender) throw new Fault('target-missing', 'There are no stones that could be the target.');
  return {
    position,
    toPlay: goal === 'escape' ? defender : opposite(defender),
    targets: targetsAt(position, stones),
  };
}

/** The likeliest chain of the first colour that has one to lose, or else of the first that has any stones. */
function guessTargets(position: Position, colours: readonly Colour[]): readonly Point[] {
  const guesses = colours
    .map((colour) => likeliestTargets(position, colour))
    .filter((stones) => stones.length > 0);
  const isAtStake = (stones: readonly Point[]): boolean =>
    read(questionOn(position, stones, 'capture')).verdict !== 'escapes';
  return guesses.find(isAtStake) ?? guesses.at(0) ?? [];
}

/** What a record says of its question, before anything is read. */
interface Setting {
  readonly position: Position;
  /** The sides that could be to play: the record's, or both if it does not say. */
  readonly movers: readonly Colour[];
  readonly named: readonly Point[];
  readonly marked: readonly Point[];
}

/** A problem is set up as the importer has it, where the answers outweigh a stale `PL`. */
function momentOf(
  root: GameNode,
  move: number | undefined,
): Pick<GameMoment, 'position' | 'toPlay' | 'node'> {
  const moment = chosenMoment(root, move);
  const setup = !move && isProblem(root) ? setupsOf(root).at(0) : undefined;
  const isMeant = setup && (move === undefined || haveSameStones(setup.position, moment.position));
  return isMeant ? { ...setup, node: setup.key } : moment;
}

function settingOf(root: GameNode, { move, targets = [] }: AskOptions): Setting {
  const { position, toPlay, node } = momentOf(root, move);
  checkLiberties(position);
  const isTurnKnown =
    mainLine(root).some((each) => parsePlayer(each) ?? sideAsked(each)) || mainMoves(root).length > 0;
  return {
    position,
    movers: isTurnKnown ? [toPlay] : [toPlay, opposite(toPlay)],
    named: targets.map((vertex) => namedStone(position, vertex)),
    marked: markedPoints(position, node).filter((point) => position.cells[point] !== EMPTY),
  };
}

function captureQuestion({ position, movers, named, marked }: Setting, asked: Goal | undefined): Question {
  const goal = asked ?? 'capture';
  if (named.length > 0) return questionOn(position, named, goal);
  const defenders = movers.map((mover) => (goal === 'escape' ? mover : opposite(mover)));
  const fitting = marked.filter((stone) => position.cells[stone] === defenders[0]);
  if (fitting.length > 0) return questionOn(position, fitting, goal);
  if (marked.length > 0)
    return questionOn(position, marked, asked ?? (movers.length === 1 ? 'escape' : goal));
  return questionOn(position, guessTargets(position, defenders), goal);
}

const chainGoalOf = (goal: AskOptions['goal']): Goal | undefined =>
  goal === 'kill' ? 'capture' : goal === 'live' ? 'escape' : goal;

/**
 * The question that a record asks of one chain. The target is the one named, else the marked stones, else the
 * likeliest chain. The goal is capture, unless only the stones of the side that the record has to play are marked.
 */
export const askRecord = (root: GameNode, request: AskOptions = {}): Question =>
  captureQuestion(settingOf(root, request), chainGoalOf(request.goal));

/** A group that is too open to read, with the side that was to play. */
export interface TooOpen {
  readonly question: Question;
  readonly solution: null;
}

function answerLife(asked: Question, effort: Effort): AnsweredQuestion | TooOpen {
  checkTargets(asked);
  const question = lifeQuestion(asked);
  return question
    ? { question, solution: solveLife(new LifeReader(question, effort)) }
    : { question: asked, solution: null };
}

/**
 * Reads a record's question. With no goal and no target, that is whatever the position is most likely asking.
 * Marked stones with more liberties than a capture can be read for are taken as a group.
 */
export function answerRecord(
  root: GameNode,
  request: AskOptions,
  effort: Effort,
): AnsweredQuestion | TooOpen {
  const setting = settingOf(root, request);
  const { position, movers, named, marked } = setting;
  const goal = LIFE_GOALS.find((each) => each === request.goal);
  if (named.length + marked.length === 0 && goal === request.goal) {
    for (const toPlay of movers) {
      const chosen = chooseQuestion(position, toPlay, { effort, goal });
      if (chosen) return chosen;
    }
    const owner = goal === 'live' ? movers[0] : opposite(movers[0]);
    const group = goal && largestGroup(position, owner);
    if (group) return answerLife({ position, toPlay: movers[0], targets: group.targets }, effort);
  }
  const question = captureQuestion(setting, chainGoalOf(request.goal));
  if (goal) return answerLife(question, effort);
  const solution = solve(question, effort);
  const isBeyondCapture = (): boolean =>
    !request.goal &&
    marked.length > 0 &&
    named.length === 0 &&
    read({ ...question, toPlay: attackerOf(question) }, effort).verdict === 'escapes';
  const life = solution.verdict === 'escapes' && isBeyondCapture() ? answerLife(question, effort) : null;
  const isAtStake = life?.solution && (life.solution.verdict !== 'escapes' || goalOf(question) === 'escape');
  return life && isAtStake ? life : { question, solution };
}

const attackerOf = ({ position, targets }: Question): Colour => -position.cells[targets[0]] as Colour;
