import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { pointAt } from '../../../core/board/point.ts';
import { withCells } from '../../../core/board/position.ts';
import { ladderWorks, readLadder } from '../../../core/reader/ladder.ts';
import type { Question } from '../../../core/reader/question.ts';
import { questionAfter, read } from '../../../core/reader/reader.ts';
import { ask, everyWay } from './questions.ts';

// The ladder from `a` runs down and to the right.
const LADDER = `
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . X . .
  . . . X @ a .
  . . . X . . .`;

function ladderOn(side: number, ...whiteStones: [number, number][]) {
  const { question } = ask(LADDER, BLACK, side);
  const stones = whiteStones.map(([x, y]) => pointAt(question.position, x, y));
  return { question: { ...question, position: withCells(question.position, stones, WHITE) }, stones };
}

const playOut = (start: Question, path: readonly number[]) =>
  path.reduce<Question | null>((question, move) => questionAfter(question!, move), start);

describe('a ladder', () => {
  it('is read across the largest board at every effort, and its path takes the stones off', () => {
    const { question } = ladderOn(25);
    const { works, path, breaker } = readLadder(question);
    expect({ works, breaker }).toEqual({ works: true, breaker: null });
    expect(path.length).toBeGreaterThan(70);
    expect(playOut(question, path)).toBeNull();
    expect(read(question, 'quick').verdict).toBe('captures');
  });

  it('fails on a breaker, which is named, and its path runs up to it', () => {
    const { question, stones } = ladderOn(13, [9, 9], [1, 11]);
    for (const way of everyWay(question)) {
      const { works, path, breaker } = readLadder(way.question);
      expect({ works, breaker }).toEqual({ works: false, breaker: way.turn(stones[0]) });
      expect(path.length).toBeGreaterThan(12);
      expect(playOut(way.question, path)).not.toBeNull();
    }
  });

  it('passes a stone that is just off its path', () => {
    expect(ladderWorks(ladderOn(13, [10, 7]).question)).toBe(true);
  });

  it('is read for a defender who is already in atari', () => {
    const { question, labels } = ask(LADDER, BLACK, 13);
    const running = questionAfter(question, labels.a[0])!;
    const { works, path } = readLadder(running);
    expect(works).toBe(true);
    expect(playOut(running, path)).toBeNull();
  });

  it('has no path where there is no atari to give', () => {
    const { question } = ask('. . . \n . @ X \n . . .', BLACK, 9);
    expect(readLadder(question)).toEqual({ works: false, path: [], breaker: null });
  });
});
