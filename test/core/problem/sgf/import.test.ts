import { describe, expect, test } from 'vitest';
import { makeListing } from '../../../../core/problem/listing.ts';
import { problemsFromRecord } from '../../../../core/problem/sgf/import.ts';
import { parseSgf } from '../../../../core/record/sgf.ts';

function imported(body: string) {
  const { problems, messages } = problemsFromRecord(parseSgf(`(;SZ[9]${body})`).records[0], 'book');
  return {
    ...makeListing(problems[0]),
    problems,
    said: messages.map(({ code, params }) => `${code} ${params.point ?? ''}`.trim()),
  };
}

/** Black's E8 takes D8 against the edge; D9 lets it connect. */
const EDGE = 'AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]';
const CAPTURE = ';B[eb];W[da];B[ca];W[ea];B[fa]';
/** A white group with room for two eyes. */
const ROOMY = 'AB[ac][bc][cc][dc][ec][fc][gc][hc][hb][ha]AW[ab][bb][cb][db][eb][fb][gb][ga]';

describe('the target', () => {
  test('is the marked stones', () => {
    expect(imported(`${EDGE}TR[db][ee];B[eb]`)).toMatchObject({
      targets: ['D8'],
      answers: ['E8'],
      goal: 'capture',
      category: 'basic',
      said: [],
    });
  });

  test('is else what the right line captures, wherever that line is', () => {
    const problem = imported(`${EDGE}(;B[da];W[eb])(${CAPTURE}C[RIGHT])`);
    expect(problem).toMatchObject({ targets: ['D8'], answers: ['E8'], said: [] });
    expect(problem.id).toBe(imported(`${EDGE}MA[db]`).id);
  });

  test('is either chain of a double atari', () => {
    const { targets, said } = imported('AB[dc][fc][cd][gd]AW[dd][fd][cc][gc][cf][gf];B[ed];W[de];B[fe]');
    expect([targets.toSorted(), said]).toEqual([['D6', 'F6'], []]);
  });

  test('is to be saved when it is the solver’s own', () => {
    expect(imported(`${EDGE}PL[W]MA[db];W[eb]`)).toMatchObject({
      goal: 'escape',
      toPlay: 'W',
      answers: expect.arrayContaining(['E8']),
      said: [],
    });
  });
});

describe('where the file and the reader disagree, it is said and both are accepted', () => {
  test('an answer that fails', () => {
    expect(imported(`${EDGE}MA[db];B[da]C[RIGHT]`)).toMatchObject({
      answers: ['E8', 'D9'],
      said: ['problem.keyFails D9'],
    });
  });

  test('a wrong move that works', () => {
    expect(imported(`${EDGE}MA[db](;B[da]TE[1])(;B[eb]BM[1])`).said).toEqual([
      'problem.keyFails D9',
      'problem.keyRejects E8',
    ]);
  });

  test('a capture that does not exist', () => {
    expect(imported('AB[de][ed]AW[ee][cg][gc][gg]MA[ee];B[ef]')).toMatchObject({
      targets: ['E5'],
      answers: ['E4'],
      said: ['problem.keyFails E4'],
    });
  });

  test('an illegal answer', () => {
    expect(imported(`${EDGE}MA[db];B[cc]`).said).toEqual(['problem.keyFails C7']);
  });
});

describe('a problem beyond the reader is kept, with its own tree to judge it', () => {
  test.each([
    ['life and death with marks', `${ROOMY}MA[bb];B[ca]C[RIGHT]`, 'C9'],
    ['a group that must live', `${ROOMY}MA[bb];W[ca]C[RIGHT]`, 'C9'],
    ['a line that captures nothing', `${ROOMY};B[ca];W[da]`, 'C9'],
    ['a capture on the way to life', `${EDGE}C[Black to live]${CAPTURE}`, 'E8'],
    ['stones with no liberty', 'AB[ab][ba]AW[aa]MA[aa];B[ee]', 'E5'],
  ])('%s', (_, body, answer) => {
    expect(imported(body)).toMatchObject({
      targets: [],
      category: null,
      answers: [answer],
      said: [],
      problems: [{ key: expect.any(String) }],
    });
  });

  test('one with no answer says so', () => {
    expect(imported(`${ROOMY}C[White to play]`)).toMatchObject({
      answers: [],
      toPlay: 'W',
      said: ['problem.noAnswer'],
    });
  });
});

describe('the setup', () => {
  const { id } = imported(`${EDGE}MA[db]`);
  test.each([
    ['in the second node', `GN[Edge];${EDGE}${CAPTURE}`],
    ['in the node of the first move', `${EDGE}B[eb];W[da];B[ca];W[ea];B[fa]`],
    ['with its marks in a later node', `${EDGE};MA[db]`],
    ['finished by the opponent’s move', `${EDGE.replace('[db]', '')}PL[B];W[db]${CAPTURE}`],
  ])('may be %s', (_, body) => expect(imported(body)).toMatchObject({ id, said: [] }));

  test('may be one of many branches of a book', () => {
    const { problems } = imported(
      `GN[Book](;N[One]${EDGE}${CAPTURE})(;C[Chapter](;N[Two]${ROOMY};W[ca])(;${ROOMY};B[da]))`,
    );
    expect(problems.map(({ title, collection }) => `${title} ${collection}`)).toEqual([
      'One book',
      'Two book',
      'Book book',
    ]);
    expect(problems[0].id).toBe(id);
  });
});
