import { describe, expect, it } from 'vitest';
import { Quota } from '../../build/pack/quota.ts';
import { formOf, SHELVES } from '../../build/pack/shelves.ts';
import { BLACK } from '../../core/board/colour.ts';
import { withCells } from '../../core/board/position.ts';
import { orientQuestion } from '../../core/problem/id.ts';
import { bundledProblems } from '../../db/pack/index.ts';

const pack = bundledProblems();

describe("the pack's quota", () => {
  it('takes no fight twice, in either colour', () => {
    for (const problem of [pack[0], pack[pack.length - 1]]) {
      const quota = new Quota();
      const swapped = { ...problem, ...orientQuestion(problem, { symmetry: 0, swapColours: true }) };
      expect(quota.accepts(swapped)).toBe(true);
      quota.add(problem);
      expect(quota.accepts(swapped)).toBe(false);
    }
  });

  it('turns down one more line of the same figure while it still takes others', () => {
    const quota = new Quota();
    const snapbacks = pack.filter(({ category, goal }) => category === 'utte-gaeshi' && goal === 'capture');
    const [one, ...others] = snapbacks.filter((problem) => formOf(problem) === 'prepared');
    const alike = {
      ...others.find(({ position }) => position.width === one.position.width)!,
      line: one.line,
    };
    expect(quota.accepts(alike)).toBe(true);
    for (let i = 0; i < 25; i++) quota.add(one);
    expect(quota.accepts(alike)).toBe(false);
    expect(others.some(quota.accepts)).toBe(true);
  });

  it('takes no group that is another with a stone more and the same answer', () => {
    const quota = new Quota();
    const kill = pack.find(({ goal }) => goal === 'kill')!;
    const { position, enclosure, line } = kill;
    const spare = enclosure!.area.find((point) => !position.cells[point] && point !== line[0])!;
    const twin = { ...kill, position: withCells(position, [spare], BLACK) };
    quota.add(kill);
    expect(quota.repeatIn({ ...twin, ...orientQuestion(twin, { symmetry: 0, swapColours: true }) })).toBe(
      'a repeat',
    );
    expect(quota.repeatIn({ ...twin, line: [spare] })).toBeNull();
  });

  it('closes one form of a category and keeps the others open', () => {
    const quota = new Quota();
    const atOnce = pack.find((problem) => formOf(problem) === 'at once')!;
    for (let i = 0; i < 100; i++) quota.add(atOnce);
    expect(quota.isOpen('capture', 'basic', 'at once')).toBe(false);
    expect(quota.isOpen('capture', 'basic')).toBe(true);
  });

  it('keeps places for the levels that are slow to fill', () => {
    const quota = new Quota();
    const kill = pack.find(({ goal, level }) => goal === 'kill' && level === 3)!;
    for (let i = 0; i < 1000; i++) quota.add(kill);
    const wants = (level: 3 | 5) => quota.wants(({ goal }) => goal === 'kill', [level]);
    expect([wants(3), wants(5)]).toEqual([false, true]);
    for (const { total, least = [] } of SHELVES)
      expect(least.reduce((sum, count) => sum + count, 0)).toBeLessThan(total);
  });
});
