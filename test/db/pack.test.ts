import { describe, expect, it, onTestFinished } from 'vitest';
import { Referee } from '../../build/pack/gnugo.ts';
import { failedReading, survivesDuel } from '../../build/pack/prove-life.ts';
import { holdsAgainstEveryReply, holdsAtDepth, solvedAgain } from '../../build/pack/prove.ts';
import { MOST_OF_A_SHAPE } from '../../build/pack/shelves.ts';
import { parseDiagram } from '../../core/board/diagram.ts';
import { fightKey, groupKey, localKey } from '../../core/miner/fight-key.ts';
import { flawOf, isAtOnce } from '../../core/miner/worth.ts';
import { problemId } from '../../core/problem/id.ts';
import { levelOf } from '../../core/problem/level.ts';
import { PROBLEM_CATEGORIES, type SearchProblem } from '../../core/problem/problem.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { isLifeQuestion, type LifeQuestion } from '../../core/reader/life/question.ts';
import { CATEGORIES } from '../../core/reader/question.ts';
import { makePackLine, parsePackLine } from '../../db/pack/format.ts';
import { bundledProblems, courseProblems, experimentProblems } from '../../db/pack/index.ts';
import { gnugo, needsGnugo } from '../support/shared.ts';

const pack = bundledProblems();
const groups = pack.filter((problem): problem is SearchProblem & LifeQuestion => isLifeQuestion(problem));
const chases = pack.filter((problem) => !problem.enclosure);
const composed = new Set(experimentProblems().map(({ id }) => id));
const drawn = <T>(problems: T[], count: number) => shuffled(problems, seededRandom(1)).slice(0, count);
const count = (isCounted: (problem: SearchProblem) => boolean) => pack.filter(isCounted).length;
/** `make-pack.ts --check` proves them all. The slow proofs are repeated here on a capture of each kind, and an escape. */
const sample = [
  ...CATEGORIES.map((category) =>
    pack.filter((each) => each.category === category && each.goal === 'capture'),
  ),
  pack.filter(({ goal }) => goal === 'escape'),
].flatMap((kind) => drawn(kind, 1));

function refereed(isRaised: boolean) {
  const referee = new Referee(gnugo!, isRaised);
  onTestFinished(() => referee.close());
  return referee;
}

describe('the pack', () => {
  it('has problems from the first capture to dan level', () => {
    expect(count(isAtOnce)).toBeGreaterThanOrEqual(40);
    expect(count(({ goal }) => goal === 'escape')).toBeGreaterThanOrEqual(300);
    expect(count(({ category }) => category === 'life-and-death')).toBeGreaterThanOrEqual(700);
    expect(pack.length).toBeGreaterThanOrEqual(2500);
    expect(count(({ goal }) => goal === 'kill')).toBeGreaterThanOrEqual(250);
    expect(count(({ goal }) => goal === 'live')).toBeGreaterThanOrEqual(250);
    expect(count(({ level }) => level === 5)).toBeGreaterThanOrEqual(200);
  });

  it('has no fight twice', () => {
    expect(new Set(chases.map(fightKey)).size).toBe(chases.length);
    expect(new Set(groups.map((each) => groupKey(each, each.line[0]))).size).toBe(groups.length);
    expect(new Set(pack.map(({ id }) => id)).size).toBe(pack.length);
  });

  it('is stored without loss, under ids that come from the stones, with the levels of today', () => {
    expect(pack.map((problem) => parsePackLine(makePackLine(problem)))).toEqual(pack);
    expect(pack.map(problemId)).toEqual(pack.map(({ id }) => id));
    expect(pack.filter((each) => levelOf(each, each.line, each.answers) !== each.level)).toEqual([]);
  });

  it('holds at deep effort and against every legal reply, in a sample', () => {
    for (const problem of sample) {
      expect(flawOf(problem), problem.id).toBeNull();
      expect(holdsAtDepth(problem), problem.id).toBe(true);
      expect(holdsAgainstEveryReply(problem), problem.id).toBe(true);
    }
  });

  it('has groups and races with one answer that holds against every reply, in a sample', () => {
    for (const problem of drawn(groups, 8)) expect(failedReading(problem), problem.id).toBeNull();
    const problem = groups.find(({ line }) => line.length > 1)!;
    expect(failedReading({ ...problem, answers: [problem.line[1]] })).toBe('broken by a reply');
  });

  it.skipIf(!gnugo)(
    needsGnugo('is confirmed by GNU Go in a sample, which disputes a wrong answer'),
    async () => {
      const referee = refereed(true);
      for (const problem of drawn(chases, 20)) expect(await referee.confirms(problem), problem.id).toBe(true);
      const wrong = { ...sample[1], answers: [sample[1].position.cells.lastIndexOf(0)] };
      expect(await referee.confirms(wrong)).toBe(false);
    },
  );

  it.skipIf(!gnugo)(
    needsGnugo('has groups that GNU Go cannot save or kill, unless the wall is open'),
    async () => {
      const referee = refereed(false);
      for (const problem of drawn(groups, 5))
        expect(await survivesDuel(problem, referee), problem.id).toBe(true);

      const { position, marked, labels } = parseDiagram(
        'b a b @ X\n@ @ @ @ X\nX . . . .',
        groups[0].position,
      );
      const area = [...marked, ...labels.a, ...labels.b];
      const enclosure = {
        area,
        attackersGround: [],
        defendersGround: [],
        cutters: [],
        isRace: false,
        need: 1,
      };
      const leaky = { ...groups[0], position, targets: marked.slice(0, 1), enclosure, answers: labels.a };
      expect(await survivesDuel(leaky, referee)).toBe(false);
    },
  );
});

/** No category of captures is to be smaller than it has been in a release. */
const FEWEST = {
  basic: 338,
  'oi-otoshi': 203,
  'utte-gaeshi': 165,
  geta: 171,
  shicho: 177,
  'life-and-death': 700,
  semeai: 200,
};

describe.each(PROBLEM_CATEGORIES)('%s', (category) => {
  const problems = pack.filter((problem) => problem.category === category);

  it('has problems on each of the first three levels, and harder ones', () => {
    const onLevel = (level: number) => problems.filter((problem) => problem.level === level).length;
    expect(problems.length).toBeGreaterThanOrEqual(FEWEST[category]);
    for (const level of [1, 2, 3]) expect(onLevel(level)).toBeGreaterThanOrEqual(15);
    expect(onLevel(4) + onLevel(5)).toBeGreaterThan(0);
  });

  it('has a course that builds up', () => {
    const levels = courseProblems(category).map(({ level }) => level);
    expect(levels.length).toBeGreaterThanOrEqual(5);
    expect(levels.length).toBeLessThanOrEqual(8);
    expect(levels).toEqual(levels.toSorted());
    expect(levels[0]).toBe(1);
  });

  it('is solved again to the same question, answers, line and name, in a sample', () => {
    for (const problem of drawn(problems, 3)) expect(solvedAgain(problem)).toEqual(problem);
  });
});

it.each(CATEGORIES)('the experiment has four short problems of %s', (category) => {
  expect(count((each) => each.category === category && composed.has(each.id) && each.line.length <= 15)).toBe(
    4,
  );
});

it.each(CATEGORIES)('there are escapes from %s', (category) => {
  expect(count((each) => each.category === category && each.goal === 'escape')).toBeGreaterThan(0);
});

it.each(PROBLEM_CATEGORIES)('no local shape has more than its share of %s', (category) => {
  const shapes = pack
    .filter((each) => each.category === category)
    .map((each) => localKey(each, each.line[0]));
  const most = Math.max(...shapes.map((shape) => shapes.filter((other) => other === shape).length));
  expect(most / shapes.length).toBeLessThanOrEqual(MOST_OF_A_SHAPE);
});
