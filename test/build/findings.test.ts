import { describe, expect, it } from 'vitest';
import { growForest } from '../../build/findings/boost.ts';
import { withHindsight } from '../../build/findings/labels.ts';
import { verdictOf } from '../../core/findings/forest.ts';
import { CHAIN_SIGNS, MOVE_SIGNS, RISK_SIGNS } from '../../core/findings/signs.ts';
import { FORESTS } from '../../core/findings/suspects.ts';
import { turnsOf } from '../../core/findings/turns.ts';
import { seededRandom } from '../../core/random.ts';
import { recordOf } from '../support/games.ts';

it('the forests were grown on the signs that the scan reads, in their order', () => {
  const ofMoves = Object.keys({ ...MOVE_SIGNS, ...RISK_SIGNS });
  expect([FORESTS.chains.signs, FORESTS.moves.signs, FORESTS.losses.signs]).toEqual([
    Object.keys(CHAIN_SIGNS),
    ofMoves,
    ofMoves,
  ]);
});

describe('growForest', () => {
  const growth = { trees: 150, depth: 3, rate: 0.2, caution: 2 };
  const random = seededRandom(1);
  const draw = () => [0, 1, 2].map(() => Math.floor(20 * random()) - 10);
  const rule = ([a, b]: number[]) => (a > 3 && b <= -2 ? 0.9 : 0.1);
  const lessons = Array.from({ length: 2000 }, draw).map((signs) => ({
    signs,
    verdict: rule(signs),
    weight: 1,
  }));

  it('learns a rule of two signs, and keeps to it on cases that it has not seen', () => {
    const forest = growForest(['a', 'b', 'noise'], lessons, growth);
    for (const signs of Array.from({ length: 200 }, draw))
      expect(verdictOf(forest, signs)).toBeCloseTo(rule(signs), 1);
  });

  it('lets lessons that disagree count by their weight', () => {
    const both = [
      { signs: [1], verdict: 1, weight: 3 },
      { signs: [1], verdict: 0, weight: 1 },
    ];
    const forest = growForest(['a'], Array.from({ length: 500 }, () => both).flat(), growth);
    expect(verdictOf(forest, [1])).toBeCloseTo(0.75, 1);
  });
});

describe('withHindsight', () => {
  const turns = turnsOf(recordOf('(;SZ[9];B[cc];W[gg])'));
  const leads = (played: number) =>
    withHindsight(
      [10, 10, -10].map((lead) => ({ lead, ownership: [], best: [], chances: { best: 1, played } })),
      turns,
    ).map(({ lead }) => Math.round(lead));

  it('blames the move before a refutation that the network did not see', () =>
    expect(leads(0)).toEqual([10, -6, -10]));

  it("does not blame the network's own move", () => expect(leads(1)).toEqual([-4, -6, -10]));
});
