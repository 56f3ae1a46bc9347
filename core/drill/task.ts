import { EMPTY, BLACK, opposite, type Colour } from '../board/colour.ts';
import { makeVertex, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import { invertSymmetry, SYMMETRIES, turnPoint, type Orientation } from '../board/symmetry.ts';
import type { Question } from '../reader/question.ts';
import { Fault } from '../fault.ts';
import { pick, type Random } from '../random.ts';
import { orientQuestion } from '../problem/id.ts';
import { bindingLines, keyWords, type KeyLine } from '../problem/key.ts';
import { goalIn, targetsOf, type AnyQuestion, type Problem, type ProblemGoal } from '../problem/problem.ts';

/** A problem as one showing puts it on the board, and all that the judge needs to know of it. */
export interface Task extends AnyQuestion {
  /** Null where the key alone judges, and there are no targets. */
  readonly goal: ProblemGoal | null;
  readonly answers: readonly Point[];
  readonly line: readonly Point[];
  /** An imported problem's own lines. What they cover, they judge. */
  readonly key: readonly KeyLine[];
  /** The best that there is to be had is a ko. */
  readonly isKoEnough: boolean;
  /** The student has not been told which fight is meant. */
  readonly unmarked: boolean;
}

/** A task, and both sides' moves in it so far. */
export interface Situation {
  readonly task: Task;
  readonly moves: readonly Point[];
}

/** Words that would be false of a turned board. */
const NAMES_A_PLACE =
  /\b[A-HJ-T]1?\d\b|\b(?:left|top|bottom|upper|lower|right (?:side|edge|corner))\b|\bthe right[.,]|[左右]|[上下][辺边邊]|[좌우][상하변]|[상하]변/i;

export function chooseOrientation(problem: Problem, unmarked: boolean, random: Random): Orientation {
  const symmetry = pick(SYMMETRIES, random);
  if (unmarked) return { symmetry, swapColours: problem.toPlay !== BLACK };
  // A file's comments speak of Black and White, and would be false of a recoloured board.
  const words = keyWords(problem.key ?? '');
  return { symmetry: NAMES_A_PLACE.test(words) ? 0 : symmetry, swapColours: words === '' && random() < 0.5 };
}

export function makeTask(problem: Problem, orientation: Orientation, unmarked = false): Task {
  const turned = (points: readonly Point[]): Point[] =>
    points.map((point) => turnPoint(problem.position, point, orientation.symmetry));
  const key = bindingLines(problem);
  return {
    ...orientQuestion({ ...problem, targets: targetsOf(problem) }, orientation),
    goal: goalIn(problem),
    answers: turned(problem.answers),
    line: turned(problem.line),
    key: key.map((line) => ({ ...line, moves: turned(line.moves) })),
    isKoEnough: problem.tags.includes('ko'),
    unmarked,
  };
}

/** A showing's moves in the stored problem's own orientation. */
export const turnBack = (task: Task, { symmetry }: Orientation, moves: readonly Point[]): Point[] =>
  moves.map((move) => turnPoint(task.position, move, invertSymmetry(symmetry)));

export const isOnLine = ({ line }: Task, moves: readonly Point[]): boolean =>
  moves.every((move, index) => line[index] === move);

/** The rest of the main line, if the moves have followed it and there is more. */
export const lineFrom = (task: Task, moves: readonly Point[]): Point[] | undefined =>
  moves.length < task.line.length && isOnLine(task, moves) ? task.line.slice(moves.length) : undefined;

export const colourOfMove = ({ toPlay }: Question, index: number): Colour =>
  index % 2 === 0 ? toPlay : opposite(toPlay);

/** The board some moves into a task. */
export interface BoardMoment extends Question {
  /** The stones that the last move took. */
  readonly captured: readonly Point[];
  /** A target has come off the board, or of a group every one. */
  readonly isDecided: boolean;
}

/** Plays both sides' moves in turn. Throws a `Fault` at an illegal one. */
export function momentAfter(start: AnyQuestion, moves: readonly Point[]): BoardMoment {
  let position: Position = start.position;
  let { targets } = start;
  let captured: readonly Point[] = [];
  moves.forEach((move, index) => {
    const vertex = move < position.cells.length ? makeVertex(position, move) : String(move);
    const played = move < position.cells.length ? play(position, colourOfMove(start, index), move) : null;
    if (!played?.legal) {
      const violation = played?.violation ?? 'off the board';
      throw new Fault('illegal-move', `${vertex} is illegal: ${violation}.`, { vertex, violation });
    }
    ({ position, captured } = played);
    targets = targets.filter((target) => position.cells[target] !== EMPTY);
  });
  const isDecided = targets.length < (start.enclosure ? 1 : start.targets.length);
  return { position, toPlay: colourOfMove(start, moves.length), targets, captured, isDecided };
}
