import { describe, expect, it } from 'vitest';
import { WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { overridesAt, overrule } from '../../../core/terrain/rulings.ts';

const group = { colour: WHITE, stones: [0, 1], isDead: false } as const;
const whole = parseDiagram('OO.\n...').position;
const part = parseDiagram('O..\n...').position;

const moves = (count: number, point = 5) => new Array<number>(count).fill(point);

describe('a ruling', () => {
  const rulings = overrule([], group, moves(40), true);

  it('holds from its move on, and before that only where the group is whole', () => {
    expect(overridesAt(rulings, part, moves(41))).toContainEqual({ point: 0, colour: WHITE, isDead: true });
    expect(overridesAt(rulings, whole, moves(30))).toHaveLength(2);
    expect(overridesAt(rulings, part, moves(30))).toEqual([]);
  });

  it('is withdrawn when the group is turned back', () => {
    expect(overrule(rulings, { ...group, isDead: true }, moves(40), true)).toEqual([]);
  });

  it('holds only in the variation that it was made in', () => {
    const variation = [...moves(39), 4];
    const tried = overrule([], group, variation, false);
    expect(overridesAt(tried, whole, [...variation, 3])).toHaveLength(2);
    for (const count of [39, 40, 41]) expect(overridesAt(tried, whole, moves(count))).toEqual([]);
  });

  it('stays in the game when it is turned back in a variation', () => {
    const variation = [...moves(40), 4];
    const both = overrule(rulings, { ...group, isDead: true }, variation, false);
    expect(overridesAt(both, whole, variation).at(-1)?.isDead).toBe(false);
    expect(overridesAt(both, whole, moves(41)).at(-1)?.isDead).toBe(true);
  });

  it('gives way to a later one on the grown group', () => {
    const later = overrule(rulings, { ...group, stones: [0, 1, 2], isDead: true }, moves(50), true);
    expect(overridesAt(later, whole, moves(50)).findLast(({ point }) => point === 0)?.isDead).toBe(false);
  });
});
