import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PASS } from '../../../core/board/point.ts';
import { bestMove, outlookOf } from '../../../core/drill/judge.ts';
import { isInArea } from '../../../core/drill/crop.ts';
import { hintArea } from '../../../core/drill/hint.ts';
import { seededRandom } from '../../../core/random.ts';
import { inTwoOrientations, NET } from './positions.ts';

describe('a hint', () => {
  it('gives a move that works from where the student is, and none once it is too late', () => {
    inTwoOrientations(NET, (task, at) => {
      expect(bestMove({ task, moves: [] })).toBe(at('a'));
      expect(bestMove({ task, moves: [at('a'), at('b')] })).toBe(at([4, 2]));
      expect(bestMove({ task, moves: [at('a'), at('c')] })).toBe(at([2, 4]));
      expect(bestMove({ task, moves: [at('b'), at('c')] })).toBeNull();
    });
  });

  it('lights an area of the board that holds the move', () => {
    const side = fc.integer({ min: 2, max: 25 });
    const property = fc.property(side, side, fc.nat(), fc.nat(), (width, height, place, seed) => {
      const move = place % (width * height);
      const area = hintArea({ width, height }, move, seededRandom(seed));
      expect(isInArea({ width, height }, area, move)).toBe(true);
      expect(area.left >= 0 && area.top >= 0 && area.right < width && area.bottom < height).toBe(true);
    });
    fc.assert(property);
  });

  it('does not give the move away by its place in the area', () => {
    const random = seededRandom(1);
    const areas = Array.from({ length: 100 }, () =>
      JSON.stringify(hintArea({ width: 9, height: 9 }, 40, random)),
    );
    expect(new Set(areas).size).toBe(9);
  });
});

describe('free play', () => {
  it('shows the moves that work for either side, and none once the fight is settled', () => {
    inTwoOrientations(NET, (task, at) => {
      expect(outlookOf({ task, moves: [] }).moves).toContain(at('a'));
      expect(outlookOf({ task, moves: [at('b')] })).toEqual({ verdict: 'escapes', moves: [at('c')] });
      expect(outlookOf({ task, moves: [at('a')] })).toEqual({ verdict: 'captures', moves: [] });
      expect(outlookOf({ task, moves: [at('a'), PASS] })).toEqual({ verdict: 'captures', moves: [] });
      expect(outlookOf({ task, moves: [at('b'), PASS, at('c')] })).toEqual({ verdict: null, moves: [] });
    });
  });
});
