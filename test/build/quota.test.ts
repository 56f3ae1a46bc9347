import { describe, expect, it } from 'vitest';
import { Quota } from '../../build/pack/quota.ts';
import { formOf, SHELVES } from '../../build/pack/shelves.ts';
import { bundledProblems } from '../../db/pack/index.ts';

const pack = bundledProblems();

describe("the pack's quota", () => {
  it('is filled by the bundled pack, but for the prepared nets', () => {
    const quota = new Quota();
    const open = () =>
      SHELVES.filter(({ goal, categories, form }) => quota.isOpen(goal, categories[0], form));
    expect(open()).toEqual(SHELVES);
    for (const problem of pack) quota.add(problem);
    expect(open()).toMatchObject([{ categories: ['geta'], form: 'prepared' }]);
    expect(quota.isFull).toBe(false);

    const stillTaken = pack.filter(quota.accepts);
    expect(new Set(stillTaken.map((problem) => problem.category + formOf(problem))).size).toBe(1);
    for (const problem of stillTaken) quota.add(problem);
    expect(quota.isFull).toBe(true);
  });

  it('turns down one more line of the same figure while it still takes others', () => {
    const quota = new Quota();
    const ladders = pack.filter(({ category, level }) => category === 'shicho' && level === 2);
    const other = ladders.find(({ line }) => line.length !== ladders[0].line.length)!;
    let taken = 0;
    for (; quota.accepts(ladders[0]); taken++) quota.add(ladders[0]);
    expect(taken).toBe(15);
    expect(quota.accepts(other)).toBe(true);
  });

  it('closes one form of a category and keeps the others open', () => {
    const quota = new Quota();
    const classic = pack.filter((problem) => problem.category === 'geta' && formOf(problem) === 'plain');
    for (const problem of classic) quota.add(problem);
    expect(quota.isOpen('capture', 'geta', 'plain')).toBe(false);
    expect(quota.isOpen('capture', 'geta')).toBe(true);
  });

  it('keeps no more places for its levels than a shelf has', () => {
    for (const { total, least = [] } of SHELVES)
      expect(least.reduce((sum, count) => sum + count, 0)).toBeLessThan(total);
  });
});
