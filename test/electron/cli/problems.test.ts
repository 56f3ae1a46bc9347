import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeListing } from '../../../core/problem/listing.ts';
import { bundledProblems } from '../../../db/pack/index.ts';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

test('a new library lists the whole pack', () => {
  expect(sakiyomi(scratchFolder(), ['problems', '--json']).json()).toMatchObject(
    bundledProblems().map(makeListing),
  );
});

test('an imported problem is listed, and importing its export adds nothing', () => {
  const home = scratchFolder();
  const file = join(home, 'book.sgf');
  const run = (...args: string[]) => sakiyomi(home, args);
  writeFileSync(file, '(;SZ[11]AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]MA[db];B[da]C[RIGHT])');
  expect(run('import', '--json', file).json().at(-1)).toMatchObject({ games: 0, problems: 1, warnings: 1 });
  expect(run('problems', '--json', '--source', 'imported').json()).toMatchObject([
    { goal: 'capture', size: 11, toPlay: 'B', targets: ['D10'], answers: ['E10', 'D11'], collection: 'book' },
  ]);
  writeFileSync(file, run('problems', '--sgf', '--source', 'imported').stdout);
  expect(run('import', '--json', file).json().at(-1)).toMatchObject({ problems: 0, duplicates: 1 });
});
