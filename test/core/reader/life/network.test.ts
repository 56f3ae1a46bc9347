import { describe, expect, it } from 'vitest';
import { assembleKernel } from '../../../../build/reader/life/kernel.ts';
import { Learner } from '../../../../build/reader/life/learner.ts';
import { unpackGraph } from '../../../../build/reader/life/lesson.ts';
import { Lessons } from '../../../../build/reader/life/lessons.ts';
import { randomRace } from '../../../../build/reader/life/shapes.ts';
import { seededRandom } from '../../../../core/random.ts';
import CODE from '../../../../core/reader/life/network/kernel.json' with { type: 'json' };
import { Kernel, ROW_BYTES, WIDTH } from '../../../../core/reader/life/network/kernel.ts';
import { Model } from '../../../../core/reader/life/network/model.ts';
import WEIGHTS from '../../../../core/reader/life/network/weights.json' with { type: 'json' };

describe('the kernel', () => {
  const ROWS = 6;
  const INDEXES = [4, 0, 0, 5, 2, 2];

  /** Three tables of small whole numbers, whose sums are exact, and a list of indexes. */
  function setUp() {
    const kernel = new Kernel();
    const random = seededRandom(3);
    const [to, a, b] = [0, 1, 2].map(() => kernel.reserve(ROWS));
    const list = kernel.reserveList(INDEXES.length);
    list.set(INDEXES);
    for (let i = 0; i < 3 * ROWS * WIDTH; i++) kernel.floats[i] = Math.floor(random() * 9) - 4;
    const read = (address: number) =>
      Array.from({ length: ROWS }, (_, row) =>
        Array.from({ length: WIDTH }, (_, i) => kernel.floats[address / 4 + row * WIDTH + i] + 0),
      );
    return { ...kernel.routines, to, a, b, list: list.byteOffset, read, T: read(to), A: read(a), B: read(b) };
  }
  const add = (row: number[], other: number[], factor = 1) => other.forEach((x, i) => (row[i] += factor * x));

  it('is what its source assembles to', async () => expect(CODE).toBe(await assembleKernel()));

  it('multiplies, by rows or by columns, and leaves the other rows alone', () => {
    const { multiply, to, a, b, read, T, A, B } = setUp();
    multiply(to, a, b, 2, 5, ROW_BYTES, 4);
    multiply(to, a, b, 3, 4, 4, ROW_BYTES);
    multiply(to, a, b, 0, 4, 4, 4);
    multiply(to, a, b, 4, 0, 4, 4);
    for (let row = 0; row < 2; row++) for (let k = 0; k < 5; k++) add(T[row], B[k], A[row][k]);
    for (let row = 0; row < 3; row++) for (let k = 0; k < 4; k++) add(T[row], B[k], A[k][row]);
    expect(read(to)).toEqual(T);
  });

  it('adds rows by their indexes', () => {
    const { lookUp, scatter, spread, to, a, list, read, T, A } = setUp();
    lookUp(to, a, list, 2, 3);
    scatter(to, a, list, 3, 2);
    spread(to, a, list + 2, list, 3);
    INDEXES.forEach((index, i) => {
      add(T[Math.floor(i / 3)], A[index]);
      add(T[index], A[i >> 1]);
      if (i % 2 === 1) add(T[index], A[INDEXES[i - 1]]);
    });
    expect(read(to)).toEqual(T);
  });

  it('masks, and takes products', () => {
    const { mask, dot, to, a, b, read, T, A, B } = setUp();
    mask(to, a, ROWS);
    expect(read(to)).toEqual(T.map((row, r) => row.map((x, i) => (A[r][i] > 0 ? x : 0))));
    dot(to, a, b, ROWS);
    expect(read(to)[0].slice(0, ROWS)).toEqual(
      A.map((row) => row.reduce((sum, x, i) => sum + x * B[0][i], 0)),
    );
  });
});

it('learns the results and moves of a few searches from nothing, and keeps them through being stored', () => {
  const random = seededRandom(8);
  const made = new Lessons(WEIGHTS, 2000, random);
  while (made.lessons.length < 600) made.learnFrom(...randomRace(random));
  const lessons = made.lessons.filter((_, i, all) => i % Math.floor(all.length / 60) === 0);
  const learner = new Learner([], random);
  for (let step = 0; step < 300; step++) learner.learn(lessons, 0.003);

  const model = new Model();
  const stored = learner.weights();
  const weights = model.load(stored, stored.length);
  const missed = lessons.filter(({ graph, isWon, best }) => {
    unpackGraph(graph, model.graph);
    model.run(weights);
    const scores = [...model.scores.subarray(0, model.graph.moves)];
    return model.outputs[0] > 0 !== isWon || (isWon && scores[best] !== Math.max(...scores));
  });
  expect(new Set(lessons.map(({ isWon }) => isWon)).size).toBe(2);
  expect(missed.length).toBeLessThan(lessons.length / 10);
});
