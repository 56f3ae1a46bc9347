import { EMPTY, opposite, type Colour } from '../board/colour.ts';
import { makeSize, makeVertex, parseVertex, PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { Goal, Question } from '../reader/question.ts';
import { read } from '../reader/reader.ts';
import { likeliestTargets } from '../reader/target.ts';
import { Fault } from '../fault.ts';
import { chosenMoment, markedPoints } from '../record/kind.ts';
import { mainMoves, parsePlayer } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import { breathlessStones } from './assess.ts';
import { targetsAt } from './problem.ts';

/** What the asker has said. The record supplies the rest. */
export interface Request {
  readonly move?: number;
  /** Vertices, such as `D4`. */
  readonly targets?: readonly string[];
  readonly goal?: Goal;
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

/**
 * The question that a record asks. The target is the one named, else the marked stones, else the likeliest
 * chain. The goal is capture, unless only the stones of the side that the record has to play are marked.
 */
export function askRecord(root: GameNode, request: Request = {}): Question {
  const { position, toPlay, node } = chosenMoment(root, request.move);
  checkLiberties(position);
  const { goal = 'capture' } = request;
  if (request.targets) {
    return questionOn(
      position,
      request.targets.map((vertex) => namedStone(position, vertex)),
      goal,
    );
  }
  const isTurnKnown = (parsePlayer(node) ?? parsePlayer(root)) !== null || mainMoves(root).length > 0;
  const defender = goal === 'escape' ? toPlay : opposite(toPlay);
  const marked = markedPoints(position, node).filter((point) => position.cells[point] !== EMPTY);
  const fitting = marked.filter((stone) => position.cells[stone] === defender);
  if (fitting.length > 0) return questionOn(position, fitting, goal);
  if (marked.length > 0) return questionOn(position, marked, request.goal ?? (isTurnKnown ? 'escape' : goal));
  return questionOn(
    position,
    guessTargets(position, isTurnKnown ? [defender] : [defender, opposite(defender)]),
    goal,
  );
}
