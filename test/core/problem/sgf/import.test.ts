import { describe, expect, test } from 'vitest';
import { bindingLines } from '../../../../core/problem/key.ts';
import { makeListing } from '../../../../core/problem/listing.ts';
import { problemsFromRecord, warningsOf } from '../../../../core/problem/sgf/import.ts';
import { parseSgf } from '../../../../core/record/sgf.ts';

function imported(body: string) {
  const problems = problemsFromRecord(parseSgf(`(;SZ[9]${body})`).records[0]);
  return {
    ...makeListing(problems[0]),
    problems,
    said: problems.flatMap(warningsOf).map(({ code, params }) => `${code} ${params.point ?? ''}`.trim()),
  };
}

/** Black's E8 takes D8 against the edge; D9 lets it connect. */
const EDGE = 'AB[bb][cb][dc][ec]AW[db][fb][gb][cc][cd]';
const CAPTURE = ';B[eb];W[da];B[ca];W[ea];B[fa]';
/** Black takes E6 by an atari from either side. */
const LADDERS = 'AB[dd][de][ec][fc]AW[ed]';
/** A white group with room for two eyes. */
const ROOMY = 'AB[ac][bc][cc][dc][ec][fc][gc][hc][hb][ha]AW[ab][bb][cb][db][eb][fb][gb][ga]';
/** Black has three points in a row in the corner, and lives at B9. The same with the colours changed. */
const THREE = 'AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]';
const INSIDE = 'AB[ab][bb][cb][db][eb][ea]AW[ac][bc][cc][dc][ec][fc][gc][gb][ga][ba]';
const WHITE_THREE = 'AW[da][ab][bb][cb][db]AB[ea][eb][ac][bc][cc][dc][ec]';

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
  });

  test('is not a triangle that only shows the last move', () => {
    const problem = imported(`${EDGE}AW[hh]AB[hi]TR[hh]${CAPTURE}`);
    expect(problem).toMatchObject({ targets: ['D8'], said: [] });
  });

  test('is a marked stone in the open, though the author says “kill”', () => {
    expect(imported(`${EDGE}TR[db]C[Black to kill];B[eb]`).targets).toEqual(['D8']);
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

test('an answer that the file lacks is listed with its own', () => {
  const { answers, said } = imported('AB[dd][de][ec][fc]AW[ed]MA[ed];B[ee]');
  expect(answers).toEqual(expect.arrayContaining(['E5', 'F5']));
  expect(said).toEqual([]);
});

test('a side branch that the author has not called wrong is left to the reader', () => {
  const { judge, answers, problems } = imported(`${LADDERS}MA[ed](;B[ee])(;B[fd])`);
  expect([judge, answers]).toEqual(['search', expect.arrayContaining(['E5', 'F6'])]);
  expect(bindingLines(problems[0]).map(({ right }) => right)).toEqual([true]);
});

describe('where the file and the reader disagree, it is said and the file judges', () => {
  test('an answer that fails', () => {
    expect(imported(`${EDGE}MA[db];B[da]C[RIGHT]`)).toMatchObject({
      judge: 'file',
      answers: ['D9'],
      said: ['problem.keyFails D9'],
    });
  });

  test('a wrong move that works', () => {
    expect(imported(`${EDGE}MA[db](;B[da]TE[1])(;B[eb]BM[1])`).said).toEqual([
      'problem.keyFails D9',
      'problem.keyRejects E8',
    ]);
  });

  test('a wrong move that works, beside a right one that does too', () => {
    expect(imported(`${LADDERS}MA[ed](;B[ee]C[Correct])(;B[fd];W[ee])`)).toMatchObject({
      judge: 'file',
      answers: ['E5'],
      said: ['problem.keyRejects F6'],
    });
  });

  test('a later move', () => {
    expect(imported(`${LADDERS}MA[ed];B[ee];W[fd];B[aa]C[RIGHT]`)).toMatchObject({
      judge: 'file',
      said: ['problem.keyFails E5 F6 A9'],
    });
  });

  test('a capture that does not exist', () => {
    expect(imported('AB[de][ed]AW[ee][cg][gc][gg]MA[ee];B[ef]')).toMatchObject({
      targets: [],
      answers: ['E4'],
      said: ['problem.keyFails E4'],
    });
  });

  test('an illegal answer', () => {
    expect(imported(`${EDGE}MA[db];B[cc]`).said).toEqual(['problem.keyFails C7']);
  });
});

describe('life and death is judged by the reader', () => {
  test.each([
    ['a marked group that must live', `${THREE}TR[bb]C[Black to live];B[ba]`, 'live'],
    ['the same with no word of it', `${THREE}TR[bb];B[ba]`, 'live'],
    ['the same with no mark', `${THREE};B[ba]`, 'live'],
    ['a kill that is played out', `${WHITE_THREE}C[黑先白死];B[ba];W[aa];B[ca]`, 'kill'],
    ['one with wrong lines', `${WHITE_THREE}(;B[aa];W[ba])(;B[ba]C[Correct])`, 'kill'],
    ['one with no line, whose goal is stated', `${WHITE_THREE}C[Black to kill]`, 'kill'],
  ])('%s', (_, body, goal) => {
    expect(imported(body)).toMatchObject({ goal, category: 'life-and-death', answers: ['B9'], said: [] });
  });

  test.each([
    ['a capture on the way to life', `${EDGE}C[Black to live]${CAPTURE}`],
    ['a capture whose comments speak of eyes', `${EDGE}${CAPTURE}C[Now Black has two eyes.]`],
    ['a capture with more to do after it', `${EDGE}${CAPTURE};W[gg];B[gf]`],
  ])('%s is a question about a group, with only the author’s answer', (_, body) => {
    expect(imported(body)).toMatchObject({ enclosure: expect.any(Object), answers: ['E8'], said: [] });
  });

  test('a stone that is taken inside a group is not the question', () => {
    expect(imported(`${INSIDE};B[ca];W[fa];B[aa]`).goal).not.toBe('capture');
  });

  test('but never against the author, and only his own marks make that a warning', () => {
    const [marked, bare] = ['MA[bb]C[Black to kill]', ''].map((more) =>
      imported(`${WHITE_THREE}${more};B[aa]C[RIGHT]`),
    );
    expect(marked).toMatchObject({ judge: 'file', answers: ['A9'], said: ['problem.keyFails A9'] });
    expect(bare).toMatchObject({ judge: 'file', category: 'life-and-death', answers: ['A9'], said: [] });
    expect(bare.problems[0]).toMatchObject({ disagreement: { goal: 'kill', isStated: false } });
  });
});

describe('a problem beyond the reader is kept, with its own tree to judge it', () => {
  test.each([
    ['a marked group that is alive anyway', `${ROOMY}MA[bb];B[ca]C[RIGHT]`, 'C9'],
    ['the same with its owner to play', `${ROOMY}MA[bb];W[ca]C[RIGHT]`, 'C9'],
    ['a line that captures nothing', `${ROOMY};B[ca];W[da]`, 'C9'],
    [
      'a stone that is given up on the way',
      'AB[de][ed]AW[ee][cg][gc][gg];B[ef];W[hh];B[fe];W[hg];B[bb]',
      'E4',
    ],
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

test.each([
  ['PL is stale', 'PL[W];B[ba];W[aa];B[ca]', 'B', 'B9'],
  ['PL is stale, and the answer is one move', 'PL[W];B[ba]', 'B', 'B9'],
  ['PL is stale, and there are branches', 'PL[W](;B[aa];W[ba])(;B[ba]C[Correct])', 'B', 'B9'],
  ['PL is stale, and the answer is labelled', 'PL[W];B[ba]N[正解];W[aa]', 'B', 'B9'],
  ['PL is stale, and a branch shows the threat', 'PL[W](;W[ba])(;B[ba]C[Correct])', 'B', 'B9'],
  ['the question is stale', 'C[White to play];B[ba];W[aa];B[ca]', 'B', 'B9'],
  ['PL is true, after a move that leads in', 'PL[B];W[hh];B[ba]', 'B', 'B9'],
  ['the question follows a move that leads in', ';W[hh]C[Black to kill.];B[ba]', 'B', 'B9'],
])('the side to play where %s', (_, tree, toPlay, answer) => {
  expect(imported(WHITE_THREE + tree)).toMatchObject({ toPlay, answers: [answer] });
});

describe('the setup', () => {
  const { black, white, targets } = imported(`${EDGE}MA[db]`);
  const { id } = imported(EDGE);
  test.each([
    ['in the second node', `GN[Edge];${EDGE}${CAPTURE}`],
    ['in the node of the first move', `${EDGE}B[eb];W[da];B[ca];W[ea];B[fa]`],
    ['with its marks in a later node', `${EDGE};MA[db]`],
    ['finished by the opponent’s move', `${EDGE.replace('[db]', '')}PL[B];W[db]${CAPTURE}`],
  ])('may be %s', (_, body) => expect(imported(body)).toMatchObject({ black, white, targets, said: [] }));

  test('may follow a clearing of the board, and is then no part of the line before', () => {
    const { problems } = imported(`${THREE};B[ba];AE[aa:ii]${EDGE}N[Next]${CAPTURE}`);
    expect(problems).toMatchObject([{ line: [1] }, { id, title: 'Next' }]);
    expect(problems[0].key).not.toContain('Next');
  });

  test('is not made by a diagram that changes a few stones', () => {
    expect(imported(`${EDGE}(${CAPTURE})(;AE[ec]AW[ee];W[eb])`).problems).toHaveLength(1);
  });

  test('does not take its side to play from the empty board that a book opens with', () => {
    const { problems } = imported(`PL[B](;${THREE};B[ba])(;${ROOMY};W[ca];B[da])`);
    expect(problems.map((problem) => makeListing(problem))).toMatchObject([
      { toPlay: 'B' },
      { toPlay: 'W', answers: ['C9'] },
    ]);
  });

  test('may be one of many branches of a book', () => {
    const { problems } = imported(
      `GN[Book](;N[One]${EDGE}${CAPTURE})(;C[Chapter](;N[Two]${ROOMY};W[ca])(;${ROOMY};B[da]))`,
    );
    expect(problems.map(({ title }) => title)).toEqual(['One', 'Two', null]);
    expect(problems[0].id).toBe(id);
  });
});
