import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { PASS } from '../../../core/board/point.ts';
import { withCells } from '../../../core/board/position.ts';
import { EFFORTS } from '../../../core/reader/question.ts';
import { questionAfter, read, readMove, readWithin, workingMoves } from '../../../core/reader/reader.ts';
import { FEATURES } from '../../../core/reader/capture/features.ts';
import { CHOICE, DEFENCE, HOPE } from '../../../core/reader/capture/tuning.ts';
import { ask, everyWay } from './questions.ts';

const CUTTING_STONE = `
  . . . . . . . . .
  . . . . . . . . .
  . . . X X . . . .
  . . X @ b . . . .
  . . X c a . . . .
  . . . . . . . . .
  . . . . . . O . .
  . . . . . . . . .
  . . . . . . . . .`;
const LONE_STONE_IN_KO = `
  . . . . . .
  . . X O . .
  . X @ a O .
  . . X O . .
  . . . . . .`;

describe('verdicts', () => {
  it.each(EFFORTS)('finds a net at %s effort', (effort) => {
    const { question, labels } = ask(CUTTING_STONE);
    expect(read(question, effort).verdict).toBe('captures');
    expect(readMove(question, labels.a[0], effort)).toMatchObject({ verdict: 'captures', reply: null });
  });

  it.each(EFFORTS)('finds a double atari on chains that could each connect out, at %s effort', (effort) => {
    const { question, labels } = ask(`
      . . . . . . . . .
      . . . . . . . . .
      . . . X . X . . .
      . . X @ a @ X . .
      . . . . . . . . .
      . . . O O O . . .
      . . . . . . . . .`);
    for (const { question: turned, turn } of everyWay(question)) {
      expect(read(turned, effort)).toMatchObject({ verdict: 'captures', move: turn(labels.a[0]) });
    }
    expect(workingMoves(question, effort)).toEqual(labels.a);
    expect(read({ ...question, targets: question.targets.slice(1) }, effort).verdict).toBe('escapes');
  });

  it('refutes a failed move with a reply that escapes', () => {
    const { question, labels } = ask(CUTTING_STONE);
    const { verdict, reply } = readMove(question, labels.b[0]);
    expect({ verdict, reply }).toEqual({ verdict: 'escapes', reply: labels.c[0] });
  });

  it('says unknown, never escapes, when the nodes run out', () => {
    expect(readWithin(ask(CUTTING_STONE).question, { allowance: 8, nodes: 5 })).toEqual({
      verdict: 'unknown',
      move: null,
      isKoFavourable: false,
      nodes: 5,
    });
  });

  it('lets a chain go at five liberties, even a dead one', () => {
    const { question } = ask('X X X X X X X \n X . . . . . X \n X @ O O O O X \n X X X X X X X', BLACK, 9);
    expect(read(question).verdict).toBe('escapes');
  });

  it('knows two eyes from a false one', () => {
    expect(read(ask('. O . O X \n @ O O O X \n X X X X X', BLACK, 7).question).verdict).toBe('escapes');
    expect(read(ask('. O . O X \n @ O O X X \n X X X X .', BLACK, 7).question).verdict).toBe('captures');
  });

  it('gives three in a row to whoever takes the middle', () => {
    for (const toPlay of [BLACK, WHITE] as const) {
      const { question, labels } = ask('. a . O X \n @ O O O X \n X X X X X', toPlay, 7);
      expect(workingMoves(question)).toEqual(labels.a);
    }
  });

  it('passes in a seki, where either side would lose by playing', () => {
    const seki = '. X X X . O X \n @ O O O O O X \n X X X X X X X';
    const { question } = ask(seki, WHITE, 9);
    expect(read(question)).toMatchObject({ verdict: 'escapes', move: PASS });
    expect(readMove(question, 0).verdict).toBe('captures');
    expect(read(ask(seki, BLACK, 9).question).verdict).toBe('escapes');
  });

  it('captures one of two targets by a double atari, where neither can be caught alone', () => {
    const { question, labels } = ask(
      `. . . . . . .
       . . . . . . .
       . . . X . . .
       . . X @ . . .
       . X @ a . . .
       . . . . . . .`,
      BLACK,
      11,
    );
    expect(readMove(question, labels.a[0]).verdict).toBe('captures');
    for (const target of question.targets) {
      expect(readMove({ ...question, targets: [target] }, labels.a[0]).verdict).toBe('escapes');
    }
  });
});

describe('ko', () => {
  it('is the verdict on a lone stone taken in one', () => {
    const { question, labels } = ask(LONE_STONE_IN_KO);
    for (const way of everyWay(question)) {
      expect(read(way.question)).toMatchObject({
        verdict: 'ko',
        move: way.turn(labels.a[0]),
        isKoFavourable: true,
      });
    }
    expect(readMove(question, labels.a[0]).verdict).toBe('ko');
    expect(workingMoves(question)).toEqual([]);
  });

  it('never offers the retake that the ko rule forbids', () => {
    const { question, labels } = ask(LONE_STONE_IN_KO);
    const position = { ...question.position, ko: { colour: BLACK, point: labels.a[0] } } as const;
    expect(read({ ...question, position })).toMatchObject({
      verdict: 'ko',
      move: PASS,
      isKoFavourable: false,
    });
  });

  it('is no ko when the defender connects first', () => {
    const { question, labels } = ask(LONE_STONE_IN_KO, WHITE);
    expect(read(question)).toMatchObject({ verdict: 'escapes', move: labels.a[0] });
  });
});

describe('bad questions', () => {
  const { question, labels } = ask(CUTTING_STONE);
  const [target] = question.targets;

  it.each([
    ['target-missing', []],
    ['target-empty', labels.a],
    ['target-off-board', [81]],
    ['target-off-board', [PASS]],
    ['target-off-board', [0.5]],
    ['target-colours', [target, target - 1]],
  ])('%s is refused', (code, targets) => {
    for (const reader of [read, workingMoves]) {
      expect(() => reader({ ...question, targets })).toThrow(expect.objectContaining({ code }));
    }
  });

  it('names a chain with no liberty, however far from the target', () => {
    const position = withCells(withCells(question.position, [1, 9], BLACK), [0], WHITE);
    expect(() => read({ ...question, position })).toThrow('The chain at A9 has no liberty.');
  });

  it('names the rule that an illegal move breaks', () => {
    expect(() => questionAfter(question, target)).toThrow('D6 is illegal: occupied.');
    expect(() => questionAfter(question, 81)).toThrow('The move is off the board.');
  });
});

it('has a weight in each model for every feature', () => {
  expect([CHOICE, HOPE, DEFENCE].map((weights) => weights.length)).toEqual([FEATURES, FEATURES, FEATURES]);
});
