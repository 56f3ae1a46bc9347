import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PASS } from '../../../core/board/point.ts';
import { legalMoves } from '../../../core/board/rules.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import { bestMove } from '../../../core/drill/judge.ts';
import { makeTask, momentAfter, type Task } from '../../../core/drill/task.ts';
import { DETOURS_AT_MOST, NEW_TRY, type Try } from '../../../core/drill/try.ts';
import { experimentProblems } from '../../../db/pack/index.ts';
import {
  DOUBLE_ATARI,
  FORCING,
  inEveryOrientation,
  inTwoOrientations,
  KO,
  LADDER,
  NET,
  NET_OR_LADDER,
  problemOf,
  RUNNER,
  SNAPBACK,
  THREATENED,
} from './positions.ts';
import { isGoalReached, isTrueOfBoard, judgeLine, movesNear, playMove, playMoves } from './play.ts';

const first = (task: Task, move: number, seed = 0) => judgeLine(task, [move], { seed });

function finish(task: Task, start: Try = NEW_TRY): Try {
  let current = start;
  while (current.ending === null)
    current = playMove(task, current, bestMove({ task, moves: current.moves })!);
  return current;
}

describe('a right capture', () => {
  it('is resisted until the stones come off', () => {
    for (const diagram of [NET, SNAPBACK, DOUBLE_ATARI]) {
      inEveryOrientation(diagram, (task, at) => {
        const started = playMoves(task, [at('a')]);
        expect(started.last).toMatchObject({ standing: 'right', end: null, replies: [expect.any(Number)] });
        expect(started.last!.replies).not.toContain(PASS);
        const done = finish(task, started);
        expect(done.outcome).toBe('solved');
        expect(momentAfter(task, done.moves).isDecided).toBe(true);
      });
    }
  });

  it('meets each of two equally good defences in different showings, and the same in one', () => {
    inTwoOrientations(NET, (task, at) => {
      const replies = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => first(task, at('a'), seed).replies[0]);
      expect(new Set(replies)).toEqual(new Set([at('b'), at('c')]));
      expect(first(task, at('a'), 5).replies[0]).toBe(replies[5]);
    });
  });

  it('plays a long ladder out once it is under way, and not before', () => {
    inTwoOrientations(LADDER, (task, at) => {
      expect(playMoves(task, [at('a'), at('c')]).last).toMatchObject({ replies: [at([3, 3])], end: null });
      const done = playMoves(task, [at('a'), at('c'), at('d')]);
      expect(done.moves.length).toBeGreaterThan(30);
      expect(isGoalReached(task, done)).toBe(true);
    });
  });

  it('hears that the net is safer, whichever was played', () => {
    inEveryOrientation(NET_OR_LADDER, (task, at) => {
      expect(first(task, at('a'))).toMatchObject({ standing: 'right', remark: { kind: 'safe-net' } });
      expect(first(task, at('b'))).toMatchObject({
        standing: 'right',
        remark: { kind: 'net-is-safer', net: at('a') },
      });
    });
  });

  it('hears nothing of a choice where there was none', () => {
    inEveryOrientation(NET, (task, at) => expect(first(task, at('a'))).toMatchObject({ remark: null }));
    inTwoOrientations(LADDER, (task, at) => expect(first(task, at('a'))).toMatchObject({ remark: null }));
  });

  it('is accepted when it is slower, with the quicker move', () => {
    const diagram = `
      . . . . . . .
      . X X X . . .
      X @ @ X . . .
      . X a b . . .
      . X . X . . .`;
    inEveryOrientation(diagram, (task, at) => {
      expect(first(task, at('b'))).toMatchObject({
        standing: 'right',
        remark: { kind: 'slower', quicker: at('a') },
      });
    });
  });

  it('is played out for a student who only wanders once the stones are dead', () => {
    const { problem, labels } = problemOf(`
      @ . X . . . . . .
      X X X . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      z z z z z z z z z`);
    const task = makeTask(problem, ORIENTATIONS[0]);
    expect(playMoves(task, labels.z.slice(0, 1)).last).toMatchObject({ remark: { kind: 'idle' } });
    const done = playMoves(task, labels.z.slice(0, DETOURS_AT_MOST));
    expect(done.last).toMatchObject({ remark: { kind: 'played-out' } });
    expect(isGoalReached(task, done)).toBe(true);
  });
});

describe('a wrong capture', () => {
  it('shows the path of a failed ladder and its breaker', () => {
    inTwoOrientations(NET, (task, at) => {
      const judgement = first(task, at('b'));
      expect(judgement).toMatchObject({
        standing: 'wrong',
        replies: [at('c')],
        refutation: { kind: 'ladder-breaker', stone: at([6, 6]) },
      });
      expect(judgement).toHaveProperty(
        'refutation.path',
        expect.arrayContaining([at('c'), at('a'), at([4, 4]), at([5, 5])]),
      );
    });
  });

  it('shows a ladder that either of two stones would break', () => {
    const { problem, labels } = problemOf(NET.replace('. . . . . . . . .\n  z', '. . . . . . . O .\n  z'));
    expect(first(makeTask(problem, ORIENTATIONS[0]), labels.b[0])).toMatchObject({
      refutation: { kind: 'ladder-breaker', stone: 6 * 9 + 6 },
    });
  });

  it('is refuted when it is far away, or a pass', () => {
    inTwoOrientations(NET, (task, at) => {
      for (const move of [at('z'), PASS]) {
        expect(first(task, move)).toMatchObject({
          standing: 'wrong',
          refutation: { kind: 'extends', liberties: 3 },
        });
      }
    });
  });

  it('loses the stone that it offered', () => {
    inEveryOrientation(SNAPBACK, (task, at) => {
      expect(first(task, at('b'))).toMatchObject({ refutation: { kind: 'captures', stones: [at('b')] } });
    });
  });

  it('is only a ko when the target is taken in one', () => {
    inEveryOrientation(KO, (task, at) => {
      expect(playMoves({ ...task, answers: [] }, [at('a')])).toMatchObject({
        outcome: 'failed',
        last: { refutation: { kind: 'ko' } },
      });
    });
  });

  it('can be played on, and stays wrong', () => {
    inTwoOrientations(NET, (task, at) => {
      const chased = playMoves(task, [at('b'), at([2, 4]), at([4, 3])]);
      expect(chased).toMatchObject({ outcome: 'failed', mistake: 0, ending: null });
      expect(chased.moves).toHaveLength(6);
    });
  });
});

describe('a move elsewhere', () => {
  it('is answered if it threatens as much as the target, and the problem goes on', () => {
    inTwoOrientations(FORCING, (task, at) => {
      const forced = playMoves(task, [at('f')]);
      expect(forced).toMatchObject({ outcome: 'open', last: { standing: 'forcing', replies: [at('g')] } });
      expect(finish(task, forced).outcome).toBe('solved');
    });
  });

  it('is ignored if it threatens less', () => {
    inTwoOrientations(FORCING, (task, at) => expect(first(task, at('s')).replies).toEqual([at('b')]));
  });

  it('costs nothing on an unmarked board if it wins another fight', () => {
    const diagram = NET.replace(
      '. . . . . . . . .\n  z y x w v u t s r',
      '. X . . . . . . .\n  X O e . . . . . z',
    );
    inTwoOrientations(diagram, (marked, at) => {
      const task = { ...marked, unmarked: true };
      expect(playMoves(task, [at('e')])).toMatchObject({
        outcome: 'open',
        moves: [],
        last: { standing: 'elsewhere' },
      });
      expect(first(task, at('z')).standing).toBe('wrong');
      expect(first(marked, at('e')).standing).toBe('wrong');
    });
  });
});

describe('an escape', () => {
  it('is not won until the attacker has tried something', () => {
    inTwoOrientations(THREATENED, (task, at) => {
      const started = playMoves(task, [at('b')]);
      expect(started).toMatchObject({ outcome: 'open', ending: null });
      expect(isGoalReached(task, finish(task, started))).toBe(true);
    });
  });

  it('runs a broken ladder out by itself', () => {
    inTwoOrientations(RUNNER, (task, at) => {
      const done = finish(task, playMoves(task, [at('a')]));
      expect(done.last!.replies.length).toBeGreaterThan(10);
      expect(isGoalReached(task, done)).toBe(true);
    });
  });

  it('is refuted by the capture, or by the technique that leads to it', () => {
    inTwoOrientations(RUNNER, (task, at) => {
      expect(first(task, at('z'))).toMatchObject({
        refutation: { kind: 'taken' },
        replies: [at('a')],
        end: 'lost',
      });
    });
    inTwoOrientations(THREATENED, (task, at) => {
      expect(first(task, at('z'))).toMatchObject({
        refutation: { kind: 'caught', category: 'geta', at: at('a') },
        end: null,
      });
    });
  });
});

describe('reading practice', () => {
  it('plays the reply that the student foresaw, unless there is a tougher one', () => {
    inTwoOrientations(NET, (task, at) => {
      const replyTo = (reply: number) => judgeLine(task, [at('a')], { foreseen: [reply] }).replies[0];
      expect([replyTo(at('b')), replyTo(at('c'))]).toEqual([at('b'), at('c')]);
      expect([at('b'), at('c')]).toContain(replyTo(at('z')));
    });
  });

  it('leaves a ladder to the student', () => {
    inTwoOrientations(LADDER, (task, at) => {
      const { moves } = playMoves(task, [at('a'), at('c')]);
      const reply = at([4, 3]);
      expect(judgeLine(task, [...moves, at('d')], { foreseen: [reply] })).toMatchObject({
        replies: [reply],
        end: null,
      });
    });
  });
});

describe('problems of each category', () => {
  const tasks = experimentProblems()
    .filter((_, index) => index % 2 === 0)
    .map((problem, index) => makeTask(problem, ORIENTATIONS[index % ORIENTATIONS.length]));

  it('accept their answers alone, and say what is true of the rest', () => {
    for (const task of tasks) {
      for (const move of movesNear(task)) {
        const judgement = first(task, move);
        expect(judgement.standing === 'right').toBe(task.answers.includes(move));
        expect(isTrueOfBoard(task, [move], judgement)).toBe(true);
      }
    }
  });

  it('answer any legal moves with legal ones, and are solved only with the goal reached', () => {
    const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(...tasks), choices, (task, picks) => {
      let current = playMoves(task, task.answers.slice(0, picks[0] % 2));
      for (const choice of picks) {
        if (current.ending) break;
        const moment = momentAfter(task, current.moves);
        const moves = choice % 3 ? movesNear(moment) : legalMoves(moment.position, moment.toPlay);
        current = playMove(task, current, moves[choice % moves.length], choice);
      }
      expect(() => momentAfter(task, current.moves)).not.toThrow();
      expect(current.outcome === 'solved').toBe(isGoalReached(task, current));
    });
    fc.assert(property, { numRuns: 25 });
  });
});

it('refuses a line that cannot be played, and says why', () => {
  const { problem, labels } = problemOf(KO);
  const task = makeTask(problem, ORIENTATIONS[0]);
  const judging =
    (...moves: number[]) =>
    () =>
      judgeLine(task, moves);
  expect(judging(task.targets[0])).toThrow('C5 is illegal: occupied');
  expect(judging(labels.a[0], task.targets[0], 0)).toThrow('C5 is illegal: ko');
  expect(judging(600)).toThrow('off the board');
  expect(judging(labels.a[0], 0, 1)).toThrow('off the board already');
});
