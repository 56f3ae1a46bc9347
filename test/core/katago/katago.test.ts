import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { lossOf, nextRound, type Analysis } from '../../../core/katago/analysis.ts';
import { withNotes } from '../../../core/katago/notes.ts';
import { makeRequest } from '../../../core/katago/protocol.ts';
import { makeSgf } from '../../../core/record/sgf.ts';
import { recordOf } from '../../support/games.ts';
import { stopsIn } from '../../support/katago.ts';

const seen = (lead: number, more: Partial<Analysis> = {}): Analysis => ({
  network: 'net',
  visits: 2,
  lead,
  winrate: 0.5,
  ownership: [],
  candidates: [],
  ...more,
});
const keysIn = (sgf: string) => stopsIn(sgf).map(({ key }) => key);
const lastRequest = (sgf: string) => makeRequest(stopsIn(sgf).at(-1)!.query, 1);

describe('what KataGo is asked', () => {
  test('handicap stones are set up, and White plays first', () => {
    expect(lastRequest('(;SZ[9]HA[2]KM[0.5]AB[gc][cg];W[ee];B[])')).toMatchObject({
      initialStones: [
        ['B', 'G7'],
        ['B', 'C3'],
      ],
      initialPlayer: 'W',
      moves: [
        ['W', 'E5'],
        ['B', 'pass'],
      ],
      rules: 'japanese',
      komi: 0.5,
    });
  });

  test('a handicap that is played as moves is set up too', () => {
    const stops = stopsIn('(;SZ[9]RU[Chinese]KM[0.5];B[gc];B[cg];W[ee])');
    expect(stops.map(({ query }) => [query.first, query.moves.length])).toEqual([
      [BLACK, 0],
      [BLACK, 0],
      [BLACK, 1],
      [BLACK, 2],
    ]);
    expect(stops[3].query.komi).toBe(2.5);
  });

  test('a setup in mid-game starts the history afresh, and its prisoners go into the komi', () => {
    expect(lastRequest('(;SZ[9]KM[6.5];B[ba];W[aa];B[ab];AW[ee];W[ff])')).toMatchObject({
      initialStones: [
        ['B', 'B9'],
        ['B', 'A8'],
        ['W', 'E5'],
      ],
      moves: [['W', 'F4']],
      komi: 5.5,
    });
  });

  test.each([
    ['(;SZ[9]KM[6.3])', 'a komi of 6.3'],
    ['(;SZ[9]RU[Tibetan])', 'the rules "Tibetan"'],
    ['(;SZ[9];B[ee];W[ee])', 'move 2, at E5, is on another stone'],
    ['(;SZ[9]AB[ba][ab];W[aa])', 'move 1, at A9, is suicide'],
    ['(;SZ[9]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])', 'move 2, at B8, retakes a ko'],
    [`(;SZ[9]${';B[];W[]'.repeat(1001)})`, 'up to 2000 moves'],
  ])('%# is refused, with the cause', (sgf, cause) => expect(() => stopsIn(sgf)).toThrow(cause));

  test('rules that allow suicide allow it', () => {
    expect(stopsIn('(;SZ[9]RU[NZ]AB[ca][bb][ab]AW[ba];W[aa])')).toHaveLength(2);
  });
});

describe('a key', () => {
  const keys = keysIn('(;SZ[9]KM[6.5];B[ee];W[ec];B[gd])');

  test('is what libraries have stored', () => expect(keys[3]).toMatchInlineSnapshot(`"c22790b71fe371ff"`));

  test('outlasts comments and names, and no change to an earlier move or to the terms', () => {
    expect(keysIn('(;SZ[9]KM[6.5]PB[x];B[ee]C[hm];C[a node];W[ec](;B[gd])(;B[aa]))')).toEqual(keys);
    const shared = (sgf: string) => keysIn(sgf).filter((key) => keys.includes(key)).length;
    expect(shared('(;SZ[9]KM[6.5];B[ee];W[cc];B[gd])')).toBe(2);
    expect(shared('(;SZ[9]KM[7.5];B[ee];W[ec];B[gd])')).toBe(0);
    expect(shared('(;SZ[9]KM[6.5]RU[Chinese];B[ee];W[ec];B[gd])')).toBe(0);
  });
});

describe('the plan', () => {
  test('sees every position before it looks closer at any', () => {
    expect(nextRound([seen(0), undefined, seen(30), undefined], 32)).toEqual({
      pass: 'quick',
      visits: 2,
      stops: [1, 3],
    });
  });

  test('follows a swing back to the move that caused it, and then ends', () => {
    const truth = (stop: number) => (stop < 4 ? 0 : -20);
    const analyses = Array.from({ length: 12 }, (_, stop) => seen(stop < 7 ? 0 : -20));
    for (let round; (round = nextRound(analyses, 32));)
      for (const stop of round.stops) analyses[stop] = seen(truth(stop), { visits: round.visits });
    expect([...analyses.keys()].filter((stop) => analyses[stop].visits === 32)).toEqual([3, 4, 5, 6, 7]);
  });
});

test('a loss is the mover’s, is none for KataGo’s own move, and is unknown across networks', () => {
  const candidates = [{ point: 3, lead: 2, visits: 1, line: [3] }];
  expect(lossOf({ colour: BLACK, point: 1 }, seen(2), seen(-3))).toBe(5);
  expect(lossOf({ colour: WHITE, point: 1 }, seen(2), seen(-3))).toBe(0);
  expect(lossOf({ colour: WHITE, point: 1 }, seen(2), seen(6))).toBe(4);
  expect(lossOf({ colour: BLACK, point: 3 }, seen(2, { candidates }), seen(-3))).toBe(0);
  expect(lossOf({ colour: BLACK, point: 1 }, seen(2), seen(-3, { network: 'other' }))).toBeNull();
});

test('export adds comments and variations to a copy, and only once', () => {
  const sgf = '(;SZ[9]KM[6.5];B[aa]C[Mine.](;W[ee])(;W[cc]))';
  const analyses = [
    seen(0.5, { candidates: [{ point: 40, lead: 0.7, visits: 9, line: [40, 22] }] }),
    seen(-9),
    seen(-9.5),
  ];
  const known = Object.fromEntries(keysIn(sgf).map((key, i) => [key, analyses[i]]));
  const root = recordOf(sgf);
  const noted = withNotes(root, known);
  expect(noted).toEqual(
    recordOf(`(;SZ[9]KM[6.5]C[KataGo (net): B+0.5]
      (;B[aa]C[Mine.\n\nKataGo: W+9.0 (B −9.5; E5 B+0.7)](;W[ee]C[KataGo: W+9.5])(;W[cc]))
      (;B[ee]C[KataGo: B+0.7];W[ec]))`),
  );
  expect(root).toEqual(recordOf(sgf));
  expect(withNotes(recordOf(makeSgf([noted])), known)).toEqual(noted);
});
