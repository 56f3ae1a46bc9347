import { describe, expect, test } from 'vitest';
import { WHITE } from '../../../core/board/colour.ts';
import { orientQuestion } from '../../../core/problem/id.ts';
import { makeListing } from '../../../core/problem/listing.ts';
import { uncheckedProblem } from '../../../core/problem/sgf/import.ts';
import { setupsOf } from '../../../core/problem/sgf/setups.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { connect } from '../../../db/connection.ts';
import { migrate, MIGRATIONS } from '../../../db/migrations.ts';
import { experimentProblems } from '../../../db/pack/index.ts';
import { problemsReads } from '../../../db/problems/reads.ts';
import { addProblems, getProblem } from '../../../db/problems/store.ts';
import { problemsWrites, seedPack } from '../../../db/problems/writes.ts';
import { studyWrites } from '../../../db/study/writes.ts';

const { findProblems, packState, problemCards, problemShelf } = problemsReads;
const { deleteProblems, saveProblem, takePack } = problemsWrites;
const [a, b, c] = experimentProblems();

function library() {
  const db = connect(':memory:');
  migrate(db, MIGRATIONS);
  return db;
}

test('a problem comes back as it was stored, and is stored once', () => {
  const db = library();
  const position = { ...a.position, ko: { colour: WHITE, point: 3 } } as const;
  const problem = { ...a, position, key: '(;)', title: "it's", collection: '100%' };
  expect(addProblems(db, 'imported', [problem, b, problem])).toEqual({ added: 2, duplicates: 1 });
  expect(getProblem(db, a.id)).toEqual({ ...problem, source: 'imported' });
});

test('a copy with a fuller key is not thrown away', () => {
  const db = library();
  addProblems(
    db,
    'imported',
    ['(;)', '(;C[more])', '(;;)'].map((key) => ({ ...a, key })),
  );
  expect(getProblem(db, a.id)?.key).toBe('(;C[more])');
});

test('a new pack replaces the old, and leaves the user’s problems and standing alone', () => {
  const db = library();
  expect(packState(db)).toBe('absent');
  seedPack(db, 'old', [a, { ...b, id: 'withdrawn' }]);
  addProblems(db, 'own', [c]);
  studyWrites.suspendProblems(db, { problems: [a.id], suspended: true });
  expect(packState(db)).toBe('outdated');
  takePack(db);
  expect(packState(db)).toBe('current');
  expect(
    problemCards(db, [a.id, b.id, c.id, 'withdrawn']).map(({ source, status }) => `${source} ${status}`),
  ).toEqual(['pack suspended', 'pack new', 'own new']);
});

test('filters combine, and the user’s problems come first', () => {
  const db = library();
  seedPack(db, '1', [{ ...a, level: 1, category: 'geta' }]);
  addProblems(db, 'imported', [{ ...b, level: 1, category: null, collection: 'book' }]);
  addProblems(db, 'own', [{ ...c, level: 2, category: 'geta' }]);
  expect(findProblems(db, {})).toEqual([c.id, b.id, a.id]);
  expect(findProblems(db, { category: 'geta', level: 1, status: 'new' })).toEqual([a.id]);
  expect(findProblems(db, { category: 'other', collection: 'book', source: 'imported' })).toEqual([b.id]);
  expect(findProblems(db, { status: 'solved' })).toEqual([]);
  expect(problemShelf(db)).toEqual({
    counts: { pack: 1, mine: 0, imported: 1, own: 1 },
    collections: ['book'],
  });
  expect(Object.keys(problemCards(db, [a.id])[0]).filter((key) => /^(answers|line|key)$/.test(key))).toEqual(
    [],
  );
  expect(deleteProblems(db, [a.id, b.id, c.id])).toBe(2);
});

describe('saving from the editor', () => {
  test.each(['pack', 'mine'] as const)(
    'makes a copy of a problem from %s, and replaces only the copy',
    (source) => {
      const db = library();
      addProblems(db, source, [a]);
      const copy = saveProblem(db, { problem: { ...a, title: 'Mine' }, replaces: a.id });
      expect(getProblem(db, copy.id)).toMatchObject({ source: 'own', title: 'Mine', answers: a.answers });
      expect(saveProblem(db, { problem: a, replaces: copy.id })).toEqual({ id: copy.id, isStored: true });
      expect(saveProblem(db, { problem: a, replaces: null })).toEqual({ id: copy.id, isStored: false });
      saveProblem(db, { problem: c, replaces: copy.id });
      expect(findProblems(db, {})).toEqual([c.id, a.id]);
      expect(getProblem(db, a.id)).toMatchObject({ source, title: null });
    },
  );

  test('stores a change of colours, under the same id', () => {
    const db = library();
    saveProblem(db, { problem: a, replaces: null });
    const swapped = { ...a, ...orientQuestion(a, { symmetry: 0, swapColours: true }) };
    expect(saveProblem(db, { problem: swapped, replaces: a.id })).toEqual({ id: a.id, isStored: true });
    expect(getProblem(db, a.id)).toMatchObject({ toPlay: WHITE, position: swapped.position });
  });
});

describe('two imported problems on the same stones', () => {
  const STONES = 'AB[ab][bb][gg]AW[ac][bc][cc]';
  function stored(...bodies: string[]) {
    const db = library();
    for (const body of [...bodies, ...bodies])
      addProblems(db, 'imported', setupsOf(parseSgf(`(;SZ[9]${body})`).records[0]).map(uncheckedProblem));
    return findProblems(db, {}).map((id) => makeListing(getProblem(db, id)!).answers.toSorted());
  }

  test('stay two if they ask different things', () => {
    expect(stored(`${STONES}C[Top];B[cb]`, `${STONES}C[Bottom];B[gh]`)).toEqual([['C8'], ['G2']]);
  });

  test('are otherwise one, with the answers of both', () => {
    expect(stored(`${STONES};B[cb]`, `${STONES}(;B[gh])(;B[aa])`)).toEqual([['C8', 'G2']]);
  });

  test('even if one is turned and recoloured', () => {
    expect(stored(`${STONES}GN[The fuller];B[cb]`, 'AW[ba][bb][gg]AB[ca][cb][cc];W[hg]')).toEqual([
      ['C8', 'G2'],
    ]);
  });

  test('and one that had no answer gains it', () => {
    expect(stored(`${STONES}C[A long question, and no answer]`, `${STONES};B[cb]`)).toEqual([['C8']]);
  });
});

test('of the problems from games, the user’s own misses come first and are marked', () => {
  const db = library();
  addProblems(db, 'mine', [a, b]);
  db.exec(`
    INSERT INTO games (id, words, width, height, handicap, moves, fingerprint, added_at) VALUES (1, '', 9, 9, 0, 9, 0, 0);
    INSERT INTO my_names VALUES ('Me');
    INSERT INTO findings (game, move, colour, stake, player, problem, details, posed)
    VALUES (1, 1, 1, 3, 'You', '${a.id}', '', ''), (1, 2, -1, 3, 'Me', '${b.id}', '', '')`);
  expect(problemCards(db, findProblems(db, {}))).toMatchObject([
    { id: b.id, isOwnMiss: true },
    { id: a.id, isOwnMiss: false },
  ]);
});
