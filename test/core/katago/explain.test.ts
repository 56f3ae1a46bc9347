import { expect, test } from 'vitest';
import { parseVertex } from '../../../core/board/point.ts';
import type { FoundProblem, GameScan } from '../../../core/findings/finding.ts';
import type { Analysis } from '../../../core/katago/analysis.ts';
import { explainLosses } from '../../../core/katago/explain.ts';
import { recordOf } from '../../support/games.ts';

const NINE = { width: 9, height: 9 };
const points = (vertices: string) => vertices.split(' ').map((vertex) => parseVertex(NINE, vertex)!);

/** Black could take three stones at F5, and plays A9 and then J1 while White plays elsewhere. */
const GAME = recordOf('(;SZ[9]AW[ce:ee][ge]AB[be][cd:ed][cf:ef];B[aa];W[gc];B[ii])');
const CHAIN = points('C5 D5 E5');
const NOTHING: GameScan = { findings: [], blackMoves: 2, whiteMoves: 1 };

function seen(lead: number, line: string, { owner = 0, visits = 32 } = {}): Analysis {
  const ownership = Array.from({ length: 81 }, (_, point) => (CHAIN.includes(point) ? owner : 0));
  const candidates = [{ point: points(line)[0], lead, visits, line: points(line) }];
  return { network: 'net', visits, lead, winrate: 0.5, ownership, candidates };
}

test('a loss that the reader proves is a drill, and one fight has one mark', () => {
  const analyses = [10, -2, 10, -4].map((lead) => seen(lead, 'F5', { owner: Math.sign(lead) }));
  const black = explainLosses(GAME, NOTHING, analyses).findings.filter(({ colour }) => colour === 1);
  expect(black).toMatchObject([{ move: 3, stake: 14, proved: true, answers: points('F5') }]);
  expect(black[0].problem).not.toBeNull();
  expect(black[0].network).toBeUndefined();
});

test('a loss that turns no stones is KataGo’s judgement, with its line', () => {
  const { findings } = explainLosses(GAME, NOTHING, [seen(3, 'G3 G4 H4'), seen(-5, 'G7')]);
  expect(findings).toMatchObject([
    { kind: 'pointsLost', stake: 8, proved: false, problem: null, network: 'net', line: points('G3 G4 H4') },
  ]);
});

test('a quick look blames no move, nor does the drift of a decided game', () => {
  expect(explainLosses(GAME, NOTHING, [seen(3, 'G3'), seen(-9, 'G7', { visits: 2 })]).findings).toEqual([]);
  expect(explainLosses(GAME, NOTHING, [seen(60, 'G3'), seen(52, 'G7')]).findings).toEqual([]);
});

test('our own mark takes KataGo’s stake, and goes only if a deep look contradicts it', () => {
  const [mark] = explainLosses(GAME, NOTHING, [
    seen(9, 'F5', { owner: 1 }),
    seen(0, 'F5', { owner: -1 }),
  ]).findings;
  const own = { ...NOTHING, findings: [{ ...mark, stake: 20 } satisfies FoundProblem] };
  const stakes = (after: Analysis) =>
    explainLosses(GAME, own, [seen(4, 'G3'), after]).findings.map(({ stake }) => stake);
  expect(stakes(seen(1, 'G7'))).toEqual([3]);
  expect(stakes(seen(3.5, 'G7'))).toEqual([]);
  expect(stakes(seen(3.5, 'G7', { visits: 2 }))).toEqual([20]);
});
