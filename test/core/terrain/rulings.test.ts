import { describe, expect, it } from 'vitest';
import { WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { overridesAt, overrule } from '../../../core/terrain/rulings.ts';

const group = { colour: WHITE, stones: [0, 1], isDead: false } as const;
const whole = parseDiagram('OO.\n...').position;
const part = parseDiagram('O..\n...').position;

describe('a ruling', () => {
  const rulings = overrule([], group, 40);

  it('holds from its move on, and before that only where the group is whole', () => {
    expect(overridesAt(rulings, part, 41)).toContainEqual({ point: 0, colour: WHITE, isDead: true });
    expect(overridesAt(rulings, whole, 30)).toHaveLength(2);
    expect(overridesAt(rulings, part, 30)).toEqual([]);
  });

  it('is withdrawn when the group is turned back', () => {
    expect(overrule(rulings, { ...group, isDead: true }, 40)).toEqual([]);
  });

  it('gives way to a later one on the grown group', () => {
    const later = overrule(rulings, { ...group, stones: [0, 1, 2], isDead: true }, 50);
    expect(overridesAt(later, whole, 50).findLast(({ point }) => point === 0)?.isDead).toBe(false);
  });
});
