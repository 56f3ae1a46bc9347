import { describe, expect, it, onTestFinished } from 'vitest';
import { Referee } from '../../build/pack/gnugo.ts';
import { harvest } from '../../build/pack/harvest.ts';
import { holdsAgainstEveryReply, holdsAtDepth, staleness } from '../../build/pack/prove.ts';
import { CATEGORIES } from '../../core/reader/question.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { problemId } from '../../core/problem/id.ts';
import { fightKey } from '../../core/miner/fight-key.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { BLACK } from '../../core/board/colour.ts';
import { moveProperties, setupNode } from '../../core/record/replay.ts';
import { addChild } from '../../core/record/tree.ts';
import { setUp } from '../core/reader/lessons/lesson.ts';
import { makePackLine, parsePackLine } from '../../db/pack/format.ts';
import { bundledProblems, courseProblems, experimentProblems } from '../../db/pack/index.ts';
import { gnugo, needsGnugo } from '../support/shared.ts';

const pack = bundledProblems();
const composed = new Set(experimentProblems().map(({ id }) => id));
const drawn = (problems: SearchProblem[], count: number) =>
  shuffled(problems, seededRandom(1)).slice(0, count);
/** `make-pack.ts --check` proves them all. The slow proofs are repeated here on a capture of each kind, and an escape. */
const sample = [
  ...CATEGORIES.map((category) =>
    pack.filter((each) => each.category === category && each.goal === 'capture'),
  ),
  pack.filter(({ goal }) => goal === 'escape'),
].flatMap((kind) => drawn(kind, 1));

describe('the pack', () => {
  it('has 1,000 problems, 100 of them escapes, and no fight twice', () => {
    expect(pack.length).toBeGreaterThanOrEqual(1000);
    expect(pack.filter(({ goal }) => goal === 'escape').length).toBeGreaterThanOrEqual(100);
    expect(new Set(pack.map(fightKey)).size).toBe(pack.length);
    expect(new Set(pack.map(({ id }) => id)).size).toBe(pack.length);
  });

  it('is stored without loss, under ids that come from the stones', () => {
    expect(pack.map((problem) => parsePackLine(makePackLine(problem)))).toEqual(pack);
    expect(pack.map(problemId)).toEqual(pack.map(({ id }) => id));
  });

  it('is told from a problem whose answer or level has changed', () => {
    const [problem] = experimentProblems();
    expect(staleness({ ...problem, level: 5 })).toBe('solved otherwise');
    expect(staleness({ ...problem, answers: [0] })).toBe('solved otherwise');
  });

  it('holds at deep effort and against every legal reply, in a sample', () => {
    for (const problem of sample) {
      expect(holdsAtDepth(problem), problem.id).toBe(true);
      expect(holdsAgainstEveryReply(problem), problem.id).toBe(true);
    }
  });

  it.skipIf(!gnugo)(needsGnugo('is harvested from a game, past every proof'), async () => {
    const { question, labels } = setUp({
      size: 13,
      at: [1, 2],
      diagram: '. O . . .\n. O O X .\nO O a . X\n. X @ @ m\n. X X X .',
    });
    const game = setupNode(question.position, BLACK);
    addChild(game, moveProperties(question.position, { colour: BLACK, point: labels.m[0] }));
    const referee = new Referee(gnugo!);
    onTestFinished(() => referee.close());
    const { value } = await harvest([game], [], referee).next();
    expect(value).toMatchObject({ category: 'utte-gaeshi', answers: labels.a });
  });

  it.skipIf(!gnugo)(
    needsGnugo('is confirmed by GNU Go in a sample, which disputes a wrong answer'),
    async () => {
      const referee = new Referee(gnugo!);
      try {
        for (const problem of drawn(pack, 20)) expect(await referee.confirms(problem), problem.id).toBe(true);
        expect(
          await referee.confirms({ ...sample[0], answers: [sample[0].position.cells.lastIndexOf(0)] }),
        ).toBe(false);
      } finally {
        referee.close();
      }
    },
  );
});

describe.each(CATEGORIES)('%s', (category) => {
  const problems = pack.filter((problem) => problem.category === category);

  it('has 150 problems, 15 on each of the first three levels, and harder ones', () => {
    const onLevel = (level: number) => problems.filter((problem) => problem.level === level).length;
    expect(problems.length).toBeGreaterThanOrEqual(150);
    for (const level of [1, 2, 3]) expect(onLevel(level)).toBeGreaterThanOrEqual(15);
    expect(onLevel(4) + onLevel(5)).toBeGreaterThan(0);
  });

  it('has a course that builds up, and four short problems for the experiment', () => {
    const levels = courseProblems(category).map(({ level }) => level);
    expect(levels.length).toBeGreaterThanOrEqual(5);
    expect(levels.length).toBeLessThanOrEqual(8);
    expect(levels).toEqual(levels.toSorted());
    expect(levels[0]).toBe(1);
    expect(problems.filter(({ id, line }) => composed.has(id) && line.length <= 15)).toHaveLength(4);
  });

  it('is solved again to the same answers, line, name and level, in a sample', () => {
    for (const problem of drawn(problems, 3)) expect(staleness(problem), problem.id).toBeNull();
  });
});
