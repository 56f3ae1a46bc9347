import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseVertex, PASS } from '../../../core/board/point.ts';
import { isLegal } from '../../../core/board/rules.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import { bestMove, outlookOf } from '../../../core/drill/judge.ts';
import { makeTask, type Task } from '../../../core/drill/task.ts';
import { NEW_TRY } from '../../../core/drill/try.ts';
import { assessSketch } from '../../../core/problem/assess.ts';
import { orientQuestion, problemId } from '../../../core/problem/id.ts';
import { makeListing } from '../../../core/problem/listing.ts';
import { problemRecord } from '../../../core/problem/sgf/export.ts';
import { problemsFromRecord } from '../../../core/problem/sgf/import.ts';
import { makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import { makePackLine, parsePackLine } from '../../../db/pack/format.ts';
import { isTrueOfBoard, playMove, playMoves, readOut } from './play.ts';
import { shapeProblem, shapeSketch, UNSETTLED } from './shapes.ts';

const taskOf = (name: string, toPlay: typeof BLACK | typeof WHITE) =>
  makeTask(shapeProblem(name, toPlay), ORIENTATIONS[0]);
const play = (task: Task, ...vertices: string[]) =>
  playMoves(
    task,
    vertices.map((vertex) => parseVertex(task.position, vertex)!),
  );

function followHints(task: Task, seed: number) {
  let current = NEW_TRY;
  while (current.ending === null)
    current = playMove(task, current, bestMove({ task, moves: current.moves })!, seed);
  return current;
}

const QUICK = UNSETTLED.filter((name) => !/carpenter|J group|L\+1|seven|two more/.test(name));

describe.each(QUICK.map((name, index) => [name, index] as const))('%s', (name, index) => {
  it.each([BLACK, WHITE] as const)('is judged as the shape is known to stand, with %i to play', (toPlay) => {
    const problem = shapeProblem(name, toPlay);
    const task = makeTask(problem, ORIENTATIONS[(2 * index + toPlay + 1) % ORIENTATIONS.length]);
    const moves = [PASS, ...task.enclosure!.area.filter((move) => isLegal(task.position, task.toPlay, move))];
    for (const move of moves) {
      const { last } = playMove(task, NEW_TRY, move);
      // Any ko is right where the best is one, though only the best ko is listed.
      if (!task.isKoEnough || task.answers.includes(move) || move === PASS)
        expect(last!.standing).toBe(task.answers.includes(move) ? 'right' : 'wrong');
      expect(isTrueOfBoard(task, [move], last!)).toBe(true);
    }
    expect(followHints(task, index).outcome).toBe('solved');
    expect(readOut(task, task.line).outcome).toBe('solved');
  });
});

describe('the verdict says why', () => {
  it('an eye is false', () => {
    const task = taskOf('an eye that can be made false', WHITE);
    expect(playMoves(task, [PASS]).last).toMatchObject({ refutation: { kind: 'false-eye', at: 22, eye: 2 } });
  });

  it('the vital point is gone', () => {
    const { last } = playMoves(taskOf('straight three', BLACK), [PASS]);
    expect(last).toMatchObject({ refutation: { kind: 'lives', isVital: true }, end: 'lost' });
  });

  it('a race is lost by one liberty', () => {
    const { last } = playMoves(taskOf('no eyes, and three liberties each', BLACK), [PASS]);
    expect(last).toMatchObject({ refutation: { kind: 'race', margin: 'liberty' } });
  });

  it('a ko is right only where it is the best', () => {
    expect(followHints(taskOf('a bent four space in the corner', BLACK), 0).last).toMatchObject({
      finish: { kind: 'ko' },
    });
    const task = taskOf('a bent four space in the corner', BLACK);
    expect(play({ ...task, isKoEnough: false, answers: [], line: [] }, 'B19').last).toMatchObject({
      refutation: { kind: 'ko' },
    });
  });

  it('seki lives', () => {
    const task = taskOf('two shared liberties, and Black one outside', WHITE);
    expect(followHints(task, 0).last).toMatchObject({ finish: { kind: 'seki' } });
  });

  it('and is remarked on where the group could live outright', () => {
    const task = taskOf('XX..@X. ....OX. OOOOOX. XXXXXX.', WHITE);
    expect(play(task, 'B18').last).toMatchObject({ standing: 'right', remark: { kind: 'only-seki' } });
    expect(play(task, 'C18').last).toMatchObject({ standing: 'right', remark: null });
  });
});

it('free play gives the group’s fate', () => {
  const task = taskOf('straight three', BLACK);
  expect(outlookOf({ task, moves: [] })).toMatchObject({ moves: task.answers });
  expect(outlookOf({ task, moves: [...task.answers] })).toMatchObject({ status: 'dead', moves: [] });
});

it('a book’s wrong line is explained, and a move that it leaves out is refuted', () => {
  const sgf = '(;SZ[9]AW[da][ab:db]AB[ea][eb][ac:ec](;B[aa];W[ba])(;B[ba]C[Correct]))';
  const task = makeTask(problemsFromRecord(parseSgf(sgf).records[0])[0], ORIENTATIONS[0]);
  for (const move of ['A9', 'C9'])
    expect(play(task, move).last).toMatchObject({ replies: [1], refutation: { kind: 'lives' } });
  expect(play(task, 'B9')).toMatchObject({ outcome: 'solved', last: { finish: { kind: 'dead' } } });
});

it.each([
  ['square four', BLACK, 'settled'],
  ['square four', WHITE, 'fails'],
  ['a direct ko', WHITE, 'ko'],
] as const)('the editor makes no problem of %s, with %i to play', (name, toPlay, state) => {
  expect(assessSketch(shapeSketch(name, toPlay)).state).toBe(state);
});

it.each([
  ['rectangular six in the corner', BLACK],
  ['rectangular six in the corner', WHITE],
  ['a bent four space in the corner', BLACK],
  ['the same with time to make it', BLACK],
] as const)('%s, with %i to play, comes back from SGF as it was', (name, toPlay) => {
  const problem = shapeProblem(name, toPlay);
  const [again] = problemsFromRecord(parseSgf(makeSgf([problemRecord(problem)])).records[0]);
  const { answers, ...listing } = makeListing(problem);
  expect(makeListing(again)).toMatchObject(listing);
  expect(makeListing(again).answers).toEqual(expect.arrayContaining(answers));
});

it('a group’s problem has one id in every orientation, which is not its capture’s, and fits the pack', () => {
  const problem = shapeProblem('the same with time to make it', BLACK);
  expect(new Set(ORIENTATIONS.map((each) => problemId(orientQuestion(problem, each))))).toEqual(
    new Set([problem.id]),
  );
  expect(problemId({ ...problem, enclosure: undefined })).not.toBe(problem.id);
  expect(parsePackLine(makePackLine(problem))).toEqual(problem);
});
