import { describe, expect, it } from 'vitest';
import { BLACK, EMPTY } from '../../../core/board/colour.ts';
import { SYMMETRIES, turnPoint } from '../../../core/board/symmetry.ts';
import type { Question } from '../../../core/reader/question.ts';
import { solve } from '../../../core/reader/solve.ts';
import { captureDraft, type Draft } from '../../../core/miner/drafts.ts';
import { fightKey, playKey } from '../../../core/miner/fight-key.ts';
import { Miner } from '../../../core/miner/miner.ts';
import { poseProblem } from '../../../core/problem/assess.ts';
import { trimmed } from '../../../core/miner/clear.ts';
import { flawOf, othersFailPlainly } from '../../../core/miner/worth.ts';
import { moveProperties, setupNode } from '../../../core/record/replay.ts';
import { addChild } from '../../../core/record/tree.ts';
import { everyWay, setUp } from '../reader/lessons/lesson.ts';

const SNAPBACK = `
  . O O X .
  . O a . X
  . X @ @ X
  . X X X .`;

const pose = (diagram: string, at?: [number, number]) => {
  const { question } = setUp({ size: 13, diagram, at });
  return poseProblem(question, solve(question));
};

describe('the miner', () => {
  /** Black's move at `m` leaves a snapback, and the stones on the right have nothing to do with it. */
  const { question, labels } = setUp({
    size: 13,
    at: [1, 2],
    diagram: `
      . O . . . . . . . O .
      . O O X . . . . . . .
      O O a . X . . . . X .
      . X @ @ m . . . . . .
      . X X X . . . . . O .`,
  });
  const game = setupNode(question.position, BLACK);
  addChild(game, moveProperties(question.position, { colour: BLACK, point: labels.m[0] }));

  it('poses the fight with the other side to move, and clears the idle stones away', () => {
    const [{ problem, move }, ...others] = new Miner().mine(game);
    expect({ move, others }).toEqual({ move: 1, others: [] });
    expect(problem).toMatchObject({ category: 'utte-gaeshi', goal: 'capture', answers: labels.a, level: 1 });
    expect(problem.position.cells.filter((cell, point) => cell !== EMPTY && point % 13 > 7)).toEqual([]);
  });

  it('poses a double atari with both chains as targets', () => {
    const fork = setUp({
      size: 19,
      at: [14, 3],
      diagram: `
        X @ a
        O X @
        . X m`,
    });
    const { position, targets } = fork.question;
    const record = setupNode(position, BLACK);
    addChild(record, moveProperties(position, { colour: BLACK, point: fork.labels.m[0] }));
    // Refuting every other move against two targets takes seconds, and that rule has its own test.
    class Hasty extends Miner {
      protected override finish(draft: Draft) {
        return poseProblem(draft, solve(draft, 'quick'));
      }
    }
    const [{ problem }, ...others] = new Hasty().mine(record);
    expect(others).toEqual([]);
    expect(problem).toMatchObject({ category: 'basic', tags: ['double-atari'], answers: fork.labels.a });
    expect(problem.targets.toSorted()).toEqual(targets.toSorted());
  });

  it('poses no shape twice, and nothing that is not wanted', () => {
    const miner = new Miner();
    expect([...miner.mine(game), ...miner.mine(game)]).toHaveLength(1);
    expect([...new Miner({ isOpen: () => false, accepts: () => false }).mine(game)]).toEqual([]);
  });
});

describe('the rules of a good problem', () => {
  it('pass a textbook snapback', () => expect(flawOf(pose(SNAPBACK, [3, 3]))).toBeNull());

  it.each([
    ['settled', '. @ @ @ . X\nX X X X X X'],
    ['no prize', '. . . . . .\n. X X @ . O\n. . X X . .'],
    ['several answers', '. O . . . . X .\n. O X X @ @ X .\n. O O O X X X .'],
    ['a distraction', '. . O O . . O X\n@ @ X O . . . O\nX X X O . . . .'],
  ])('turn down what is %s', (flaw, diagram) => expect(flawOf(pose(diagram))).toBe(flaw));
});

describe('a second answer', () => {
  it('is found where the list of answers lacks it', () => {
    const problem = pose('. O . . . . X .\n. O X X @ @ X .\n. O O O X X X .');
    expect(othersFailPlainly(problem)).toBe(true);
    expect(othersFailPlainly({ ...problem, answers: problem.answers.slice(1) })).toBe(false);
  });
});

describe('trimming', () => {
  const { question } = setUp({
    size: 13,
    at: [3, 3],
    diagram: `
      . O O X . . . O
      . O . . X . . .
      . X @ @ X . . .
      . X X X . . . .
      . . O . . . . X`,
  });
  const draft = captureDraft(question)!;
  const count = ({ position }: Question) => position.cells.filter((cell) => cell !== EMPTY).length;

  it('takes off the stones that stand apart, and leaves what touches a wall', () => {
    expect(count(trimmed(draft, captureDraft))).toBe(count(draft) - 2);
  });

  it('keeps a stone that the problem needs', () => expect(trimmed(draft, () => null)).toBe(draft));
});

describe("a line's figure", () => {
  it('is the same in every orientation, and tells the first move from the others', () => {
    const size = { width: 9, height: 9 };
    const line = [20, 21, 22, 30];
    for (const symmetry of SYMMETRIES) {
      const turned = line.map((point) => turnPoint(size, point + 10, symmetry));
      expect(playKey(size, turned)).toBe(playKey(size, line));
    }
    expect(playKey(size, [22, 21, 20, 31])).not.toBe(playKey(size, [20, 21, 22, 31]));
  });
});

describe("a fight's key", () => {
  const key = fightKey(pose(SNAPBACK, [3, 3]));

  it('is the same under symmetry, colour and a shift', () => {
    for (const { question } of everyWay({ size: 19, at: [9, 4], diagram: SNAPBACK }))
      expect(fightKey(question)).toBe(key);
  });

  it('tells another shape apart', () => {
    expect(fightKey(pose(SNAPBACK.replace('. X X X .', '. . X X .'), [3, 3]))).not.toBe(key);
  });
});

describe('the level', () => {
  const ladder = (size: number) => {
    const { question } = setUp({
      size,
      at: [size === 9 ? 3 : 1, size === 9 ? 3 : 1],
      diagram: 'O X X\nX @ .',
    });
    return poseProblem(question, solve(question)).level;
  };

  it('rises with the length of a ladder', () => expect(ladder(19)).toBeGreaterThan(ladder(9) + 1));

  it('rises with a quiet move and a squeeze', () => {
    expect(pose('. . O . .\nX . . . X\nX @ @ @ X\nO X X X O', [3, 3]).level).toBeGreaterThanOrEqual(3);
  });
});
