import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { ORIENTATIONS, turnPoint } from '../../../core/board/symmetry.ts';
import { workingMoves } from '../../../core/reader/reader.ts';
import { bestMove, outlookOf } from '../../../core/drill/judge.ts';
import { chooseOrientation, makeTask, turnBack } from '../../../core/drill/task.ts';
import { authorsComments } from '../../../core/problem/key.ts';
import type { Problem } from '../../../core/problem/problem.ts';
import { seededRandom } from '../../../core/random.ts';
import { NET, problemOf } from './positions.ts';
import { playMove, playMoves } from './play.ts';

const { problem, labels } = problemOf(NET);
const KEY = `(;SZ[9]PL[B]AB[cb][db][bc][bd]AW[bb][cc][gg]
  (;B[ai](;W[bi];B[ci]C[RIGHT Well done])(;W[ci];B[bi]C[RIGHT]))
  (;B[di];W[ei]C[White lives]))`;
const [z, y, x, w, v] = [...'zyxwv'].map((letter) => labels[letter][0]);

describe('a problem with no target', () => {
  const keyed = {
    ...problem,
    judge: 'file',
    answers: [z],
    line: [z, y, x],
    category: null,
    key: KEY,
  } as const;
  const task = makeTask(keyed, ORIENTATIONS[0]);

  it('is solved along a right line of its file, in any orientation', () => {
    for (const orientation of ORIENTATIONS) {
      const turned = makeTask(keyed, orientation);
      const start = turnPoint(problem.position, z, orientation.symmetry);
      const last = bestMove({ task: turned, moves: playMoves(turned, [start]).moves })!;
      const { outcome, moves } = playMoves(turned, [start, last]);
      expect(outcome).toBe('solved');
      expect([
        [z, y, x],
        [z, x, y],
      ]).toContainEqual(turnBack(turned, orientation, moves));
    }
  });

  it('meets each of the file’s replies', () => {
    const replies = [0, 1, 2, 3, 4, 5].map((seed) => playMoves(task, [z], seed).moves[1]);
    expect(new Set(replies)).toEqual(new Set([x, y]));
  });

  it('is refuted in the author’s words, or by saying that the file has none', () => {
    expect(playMoves(task, [w]).last).toMatchObject({
      replies: [v],
      refutation: { kind: 'key-wrong' },
    });
    expect(authorsComments(keyed, [w, v], 2)).toEqual(['White lives']);
    expect(playMoves(task, [v]).last).toMatchObject({ replies: [], refutation: { kind: 'key-silent' } });
  });

  it('fails nobody if its file has no solution', () => {
    expect(playMoves({ ...task, key: [] }, [z]).outcome).toBe('unjudged');
  });

  it('shows the file’s moves in free play', () => {
    expect(outlookOf({ task, moves: [] })).toEqual({ verdict: null, moves: [z] });
  });
});

it('accepts both the file and the reader where they disagree', () => {
  const task = makeTask({ ...problem, key: KEY }, ORIENTATIONS[0]);
  expect([z, labels.a[0], w].map((move) => playMoves(task, [move]).last!.standing)).toEqual([
    'right',
    'right',
    'wrong',
  ]);
  expect(outlookOf({ task, moves: [] }).moves).toEqual([...workingMoves(problem), z]);
});

describe('a problem with a target and a file', () => {
  const [a, b, c] = [labels.a[0], labels.b[0], labels.c[0]];
  const taskWith = (lines: string) =>
    makeTask({ ...problem, key: `(;SZ[9]PL[B]AB[cb][db][bc][bd]AW[bb][cc][gg]${lines})` }, ORIENTATIONS[0]);

  it('fails a move that the file calls wrong, though it captures, and never offers it', () => {
    const task = taskWith('(;B[ai]C[RIGHT])(;B[dd];W[dc];B[ai]C[Wrong])');
    const failed = playMoves(task, [a]);
    expect(failed).toMatchObject({
      outcome: 'failed',
      moves: [a, b],
      last: { refutation: { kind: 'key-wrong' } },
    });
    expect(playMove(task, failed, b + 1)).toMatchObject({ outcome: 'failed', ending: 'lost' });
    expect(bestMove({ task, moves: [] })).toBe(z);
    expect(bestMove({ task, moves: failed.moves })).toBeNull();
    expect(outlookOf({ task, moves: [] }).moves).not.toContain(a);
  });

  it('is solved at the end of a right line, though the reader would fail it', () => {
    expect(playMoves(taskWith(';B[dc]C[RIGHT]'), [b]).outcome).toBe('solved');
    expect(playMoves(taskWith(';B[dc];W[cd]C[RIGHT]'), [b]).outcome).toBe('solved');
  });

  it('meets the author’s reply, and goes on to the capture where the file stops short', () => {
    const task = taskWith(';B[dd];W[cd]C[RIGHT]');
    for (const seed of [0, 1, 2, 3])
      expect(playMoves(task, [a], seed)).toMatchObject({ moves: [a, c], ending: null });
    expect(playMoves(taskWith(';B[dd]C[RIGHT]'), [a])).toMatchObject({ outcome: 'open', ending: null });
    expect(playMoves(task, [a, z]).outcome).toBe('failed');
  });
});

describe('a showing', () => {
  const drawn = (shown: Problem, unmarked: boolean) => {
    const random = seededRandom(1);
    return Array.from({ length: 200 }, () => chooseOrientation(shown, unmarked, random));
  };

  it('may be any of the sixteen', () => {
    expect(new Set(drawn(problem, false).map((each) => JSON.stringify(each))).size).toBe(16);
  });

  it('has Black to play when it is unmarked', () => {
    const white = { ...problem, toPlay: WHITE } as const;
    expect(new Set(drawn(white, true).map((each) => makeTask(white, each).toPlay))).toEqual(new Set([BLACK]));
  });

  it('keeps the colours that a file’s words speak of', () => {
    const asked = '(;SZ[9]PL[B]C[Black to live]AB[cb];B[ai])';
    for (const key of [KEY, asked])
      expect(drawn({ ...problem, key }, false).some((each) => each.swapColours)).toBe(false);
  });
});
