import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeListing } from '../../../core/problem/listing.ts';
import { connect } from '../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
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
    { judge: 'file', goal: null, size: 11, toPlay: 'B', targets: [], answers: ['D11'], collection: 'book' },
  ]);
  writeFileSync(file, run('problems', '--sgf', '--source', 'imported').stdout);
  expect(run('import', '--json', file).json().at(-1)).toMatchObject({ problems: 0, duplicates: 1 });
});

test('files picked together are one collection, in the order of their numbers', () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'Tesuji'));
  const files = ['100', '9', '10'].map((name, index) => {
    const file = join(home, 'Tesuji', `${name}.sgf`);
    writeFileSync(file, `(;SZ[9]AB[aa]AW[${'cde'[index]}d];B[gg])`);
    return file;
  });
  for (const [library, picked] of [
    ['files.db', files],
    ['folder.db', [join(home, 'Tesuji')]],
  ] as const) {
    const run = (...args: string[]) =>
      sakiyomi(home, [...args, '--json', '--library', join(home, library)]).json();
    run('import', ...picked);
    expect(run('problems', '--source', 'imported')).toMatchObject(
      ['9', '10', '100'].map((title) => ({ title, collection: 'Tesuji' })),
    );
  }
});

test('problems that version 2 misread are put right, and keep their history', () => {
  const home = scratchFolder();
  const library = join(home, 'old.db');
  const db = connect(library);
  migrate(db, MIGRATIONS.slice(0, 2));
  db.exec(readFileSync(new URL('../../db/problems/version-2-book.sql', import.meta.url), 'utf8'));
  db.exec(`DELETE FROM problems WHERE title = 'Deleted';
    INSERT INTO suspensions SELECT id FROM problems WHERE title IN ('Eyes', 'Stale')`);
  const [eyes, stale, plus, top] = db.prepare('SELECT id FROM problems ORDER BY rank').pluck().all();
  db.close();
  const run = (...args: string[]) => sakiyomi(home, [...args, '--json', '--library', library]).json();

  expect(run('problems', '--source', 'imported')).toMatchObject([
    { id: eyes, title: 'Eyes', goal: 'live', targets: ['E9'], answers: ['C9'] },
    { id: stale, title: 'Stale', toPlay: 'B', answers: ['B9'] },
    { id: plus, title: 'Plus', answers: ['B8'] },
    { id: top, title: 'Top', answers: ['C8'] },
    { title: 'Bottom', collection: 'Book', answers: ['G2'] },
  ]);
  expect(run('problems', '--status', 'suspended').map(({ id }) => id)).toEqual([eyes, stale]);
  writeFileSync(
    join(home, 'again.sgf'),
    '(;SZ[9]AB[ab][bb][cb][db][eb][ea]AW[ac][bc][cc][dc][ec][fc][gc][gb][ga][ba];B[ca];W[fa];B[aa])',
  );
  expect(run('import', join(home, 'again.sgf')).at(-1)).toMatchObject({ problems: 0, duplicates: 1 });
});
