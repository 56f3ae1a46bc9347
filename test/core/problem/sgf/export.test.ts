import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BLACK } from '../../../../core/board/colour.ts';
import { CATEGORIES } from '../../../../core/reader/question.ts';
import { read } from '../../../../core/reader/reader.ts';
import { momentAfter } from '../../../../core/drill/task.ts';
import { keyLines } from '../../../../core/problem/key.ts';
import { makeListing } from '../../../../core/problem/listing.ts';
import { problemRecord } from '../../../../core/problem/sgf/export.ts';
import { problemsFromRecord } from '../../../../core/problem/sgf/import.ts';
import { checkRecord } from '../../../../core/record/check.ts';
import { markOf } from '../../../../core/record/answer-marks.ts';
import { isProblem } from '../../../../core/record/kind.ts';
import { makeSgf, parseSgf } from '../../../../core/record/sgf.ts';
import { experimentProblems } from '../../../../db/pack/index.ts';
import { scratchFolder } from '../../../support/backend.ts';
import { gnugo, needsGnugo } from '../../../support/shared.ts';

const samples = CATEGORIES.map((name) => experimentProblems().find(({ category }) => category === name)!);
const reimported = (sgf: string) => problemsFromRecord(parseSgf(sgf).records[0]);

test.each(samples)('a $category problem has right and wrong lines, and comes back the same', (problem) => {
  const root = problemRecord({ ...problem, title: 'a ] \\ title' });
  const sgf = makeSgf([root]);
  const lines = keyLines(sgf);
  expect(lines[0]).toMatchObject({ moves: problem.line, right: true });
  expect(
    lines
      .filter(({ right }) => right)
      .map(({ moves }) => moves[0])
      .sort(),
  ).toEqual(problem.answers.toSorted());
  expect(lines.some(({ right, moves }) => !right && moves.length > 1)).toBe(true);
  expect([isProblem(root), checkRecord(root).messages]).toEqual([true, []]);
  expect(reimported(sgf)).toMatchObject([{ id: problem.id, title: 'a ] \\ title', judge: 'search' }]);
});

test.each(samples)('every line of a $category problem ends as it is marked', (problem) => {
  for (const source of ['pack', 'own'] as const) {
    const lines = keyLines(makeSgf([problemRecord({ ...problem, source })]));
    for (const { moves, right } of lines) {
      const end = momentAfter(problem, moves);
      expect(end.isDecided || read(end).verdict === 'captures').toBe(right);
    }
  }
});

test('a broken ladder is shown as far as its breaker', () => {
  const [ladder] = reimported('(;SZ[13]AB[de][ed][fd][df]AW[ee][jj][dd]MA[ee];B[ff])');
  const wrong = keyLines(makeSgf([problemRecord(ladder)])).filter(({ right }) => !right);
  expect(Math.max(...wrong.map(({ moves }) => moves.length))).toBeGreaterThan(8);
});

test('the lines of an unmarked tree are marked right and wrong', () => {
  const [problem] = reimported('(;SZ[9]AB[ab]AW[ee](;B[aa])(;B[bb]))');
  const { children } = problemRecord(problem);
  expect(children.map((child) => markOf(child, problem.toPlay)?.says)).toEqual(['right', 'wrong']);
});

test('a ko that may not be retaken survives', () => {
  const problem = {
    ...samples[0],
    position: { ...samples[0].position, ko: { colour: BLACK, point: 80 } },
  } as const;
  expect(reimported(makeSgf([problemRecord(problem)]))[0].position.ko).toEqual(problem.position.ko);
});

test('an imported problem keeps its comments and unknown properties, and gains the reader’s other answer', () => {
  const given = '(;SZ[9]XY[kept]AB[dd][de][ec][fc]AW[ed]MA[ed];B[ee]C[My idea])';
  const sgf = makeSgf([problemRecord(reimported(given)[0])]);
  expect(sgf).toContain('XY[kept]');
  expect(keyLines(sgf).slice(0, 2)).toMatchObject([{ right: true, comment: 'My idea' }, { right: true }]);
});

test.skipIf(!gnugo)(needsGnugo('GNU Go opens an export'), () => {
  const file = join(scratchFolder(), 'problem.sgf');
  writeFileSync(file, makeSgf([problemRecord(samples[0])]));
  const { stdout } = spawnSync(gnugo!, ['--mode', 'gtp'], {
    input: `loadsgf ${file} 1\nlist_stones white\n`,
    encoding: 'utf8',
  });
  expect(stdout.match(/[A-T]\d+/g)).toEqual(makeListing(samples[0]).white);
});
