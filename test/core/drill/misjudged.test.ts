import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseVertex, type Size } from '../../../core/board/point.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import { bestMove } from '../../../core/drill/judge.ts';
import { makeTask, type Task } from '../../../core/drill/task.ts';
import { NEW_TRY, type Try } from '../../../core/drill/try.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { goalOf } from '../../../core/reader/question.ts';
import { bundledProblems } from '../../../db/pack/index.ts';
import { judgeLine, playMove, playMoves, readOut } from './play.ts';

const pointsOf = (size: Size, vertices: string) =>
  vertices.split(' ').map((each) => parseVertex(size, each)!);

/** Black is to play. The stones are given here, so that a test outlives the pack that its problem came from. */
function taskOf(
  given: { size: number } & Record<'black' | 'white' | 'targets' | 'answers' | 'line', string>,
): Task {
  const empty = emptyPosition({ width: given.size, height: given.size });
  const [black, white, targets, answers, line] = [
    given.black,
    given.white,
    given.targets,
    given.answers,
    given.line,
  ].map((each) => pointsOf(empty, each));
  const cells = empty.cells.map((cell, point) =>
    black.includes(point) ? BLACK : white.includes(point) ? WHITE : cell,
  );
  const question = { position: { ...empty, cells }, toPlay: BLACK, targets } as const;
  return { ...question, goal: goalOf(question), answers, line, key: [], unmarked: false };
}

/** c2d45df199738a3d */
const TWO_TARGETS = taskOf({
  size: 9,
  black: 'C7 C6 C5 D5 E4',
  white: 'D6 E5 D4',
  targets: 'D6 E5',
  answers: 'E6',
  line: 'E6 D7 F5',
});
/** d53c91bf369e8f8a */
const TWO_TARGETS_ON_TOP = taskOf({
  size: 19,
  black: 'G18 D17 H17 J17 D16 K16 D15 J15 K15',
  white: 'G17 K17 L17 H16 J16 L15',
  targets: 'H16 G17',
  answers: 'G16',
  line: 'G16 H15 F17',
});
/** 13702a4354709f58 */
const DRIVEN_TO_A_NET = taskOf({
  size: 19,
  black: 'K18 O18 J17 K17 P17 J16 Q16 R16 O15 P15',
  white: 'O17 O16 P16 L14',
  targets: 'O17',
  answers: 'N16',
  line: 'N16 N17 M17 N18 N19 M18 L18 M19 L19',
});
/** f27f73dc31a8e120 */
const LOOSE_CHASE = taskOf({
  size: 19,
  black: 'K12 L12 M12 N12 O12 K11 O11 N10 M9 N9 O9',
  white: 'L11 M11 N11 L10 H9',
  targets: 'L11',
  answers: 'K9',
  line: 'K9 L9 L8 K10 J10 K8 M10',
});
/** 038d0429182bff93 */
const NET_WITH_A_RACE = taskOf({
  size: 19,
  black: 'H7 G6 J6 J5 C4 H4 C3 F3 G3 H3 J3',
  white: 'H6 G5 H5 D4 F4 G4 J4 K4 K3',
  targets: 'H6',
  answers: 'E4',
  line: 'E4 F5 E6 E5 D5 E3 F6 E4 E2 D3 D2',
});
/** e3498679e91c6f50 */
const BENDING_LADDER = taskOf({
  size: 19,
  black: 'N14 M13 O13 O12 N10 N9 Q9 P7 P6 Q6',
  white: 'O15 P15 O14 N13 N12 M10 M9',
  targets: 'N13',
  answers: 'M12',
  line: 'M12 N11 M11 O11 P11 O10 O9 P10 Q10 P9 P8',
});
/** 25d26274825cf842 */
const ESCAPE_DOWN = taskOf({
  size: 19,
  black: 'H8 J8 J7 K7 J5 J4 K4 G3 H2',
  white: 'H7 F6 H6 J6 K6 E5 F5 K5 G4 H4 L4 J3',
  targets: 'J5',
  answers: 'K3',
  line: 'K3 K2 L3 M3 L2',
});
/** 869dd161e946fe00 */
const ESCAPE_UP = taskOf({
  size: 19,
  black: 'R15 S15 O14 P14 S14 P13 S13',
  white: 'P15 Q15 T15 N14 Q14 R14 N13 O13 O12 P12 Q12 R12 S12 Q11',
  targets: 'O14',
  answers: 'O15',
  line: 'O15 O16 N15 M15 N16',
});

const standingOf = (task: Task, line: string) => judgeLine(task, pointsOf(task.position, line)).standing;

/** Plays on with the hint's moves, and returns the try once it has ended or there is no hint. */
function followHints(task: Task, start: Try): Try {
  let current = start;
  for (let hint; current.ending === null && (hint = bestMove({ task, moves: current.moves })) !== null;) {
    current = playMove(task, current, hint);
    expect(current.last!.standing).toBe('right');
  }
  return current;
}

describe('a move that works', () => {
  it.each([
    ['F5', TWO_TARGETS],
    ['F6', TWO_TARGETS],
    ['F17', TWO_TARGETS_ON_TOP],
    ['F16', TWO_TARGETS_ON_TOP],
    ['G15', TWO_TARGETS_ON_TOP],
    ['H15', TWO_TARGETS_ON_TOP],
  ])('is right if it takes one of two targets: %s', (move, task) => {
    expect(standingOf(task, move)).toBe('right');
  });

  it.each([
    ['N18', DRIVEN_TO_A_NET],
    ['K8', LOOSE_CHASE],
  ])('is not failed because its capture lies beyond the horizon: %s', (move, task) => {
    expect(playMoves(task, pointsOf(task.position, move)).outcome).not.toBe('failed');
  });

  it.each([
    ['E4 F5 F6', NET_WITH_A_RACE],
    ['M12 N11 M11 O11 P11 O10 P10', BENDING_LADDER],
  ])('is not failed in mid-line: %s', (line, task) => {
    expect(standingOf(task, line)).not.toBe('wrong');
  });

  it.each([
    ['N18 N16 M15 M16', DRIVEN_TO_A_NET],
    ['K8 L9 K9 L8 L7 M8 M7 N8 O7 K10 J10 J9', LOOSE_CHASE],
  ])('solves the problem when it is played out: %s', (line, task) => {
    const moves = pointsOf(task.position, line);
    const last = pointsOf(task.position, task === LOOSE_CHASE ? 'K7' : 'L16')[0];
    for (const outcome of ['unjudged', 'failed'] as const)
      expect(followHints(task, playMove(task, { ...NEW_TRY, moves, outcome }, last)).outcome).toBe('solved');
  });
});

it('never passes in defence of a chain whose fate is in doubt', () => {
  const task = taskOf({
    size: 19,
    black: 'J4 K4 H3 K3 L2',
    white: 'H5 H4 J3 J2 K2',
    targets: 'J3',
    answers: 'H2',
    line: 'H2 J1 H1 K1 L1',
  });
  const { moves } = playMoves(task, pointsOf(task.position, 'F2 G3'));
  // GNU Go finds no capture after either of these.
  expect(pointsOf(task.position, 'L1 L3')).toContain(moves[3]);
});

it('still fails the plainly wrong moves of those problems', () => {
  expect([
    standingOf(DRIVEN_TO_A_NET, 'A1'),
    standingOf(LOOSE_CHASE, 'M10'),
    standingOf(LOOSE_CHASE, 'L8'),
  ]).toEqual(['wrong', 'wrong', 'wrong']);
});

describe('reading practice', () => {
  it('takes an escape’s own solution as enough, and no less', () => {
    for (const task of [ESCAPE_DOWN, ESCAPE_UP]) {
      expect(readOut(task, task.line)).toMatchObject({ outcome: 'solved', moves: task.line });
      expect(readOut(task, task.line.slice(0, 1)).outcome).toBe('open');
    }
  });

  it('takes the solution of any problem', () => {
    const pack = shuffled(
      bundledProblems().filter(({ enclosure }) => !enclosure),
      seededRandom(3),
    );
    const sample = (goal: string) => pack.filter((problem) => problem.goal === goal).slice(0, 10);
    [...sample('capture'), ...sample('escape')].forEach((problem, index) => {
      const task = makeTask(problem, ORIENTATIONS[index % ORIENTATIONS.length]);
      expect(readOut(task, task.line).outcome, problem.id).toBe('solved');
    });
  });
});
