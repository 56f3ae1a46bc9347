import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SYMMETRIES } from '../../../core/board/symmetry.ts';
import { mergeChanges } from '../../../core/library/changes.ts';
import { fingerprintOf } from '../../../core/library/hash.ts';
import { packLine } from '../../../core/library/line.ts';
import { mergeNotes } from '../../../core/library/merge.ts';
import { makeSgf } from '../../../core/record/sgf.ts';
import { allNodes } from '../../../core/record/tree.ts';
import { recordOf, turned } from '../../support/games.ts';

const flat = (root: ReturnType<typeof recordOf>) => makeSgf([root]).replace(/\n(?=[;(]|$)/g, '');
const fingerprint = (sgf: string) => fingerprintOf(packLine(recordOf(sgf))).value;

function merged(kept: string, copy: string) {
  const root = recordOf(kept);
  mergeNotes(root, recordOf(copy));
  expect(mergeNotes(root, recordOf(copy))).toBe(false);
  expect(fingerprint(flat(root))).toBe(fingerprint(kept));
  return flat(root);
}

describe('the fingerprint', () => {
  test.each([
    ['handicap stones in the second node', '(;;AB[pd][dp];W[qq];B[cd])'],
    ['handicap stones as moves', '(;B[dp];B[pd];W[qq];B[cd])'],
    ['handicap stones as moves between passes', '(;B[dp];W[];B[pd];W[qq];B[cd])'],
    ['closing passes', '(;AB[dp][pd];W[qq];B[cd];W[];B[tt])'],
  ])('is the same with %s', (_, sgf) => {
    expect(fingerprint(sgf)).toBe(fingerprint('(;AB[dp][pd];W[qq];B[cd])'));
  });

  test.each([
    ['another order of moves', '(;B[pp];W[dd];B[pd];W[cp])'],
    ['one more move', '(;B[pd];W[dd];B[pp];W[cp];B[jj])'],
    ['another board', '(;SZ[21];B[pd];W[dd];B[pp];W[cp])'],
  ])('differs with %s', (_, sgf) => {
    expect(fingerprint(sgf)).not.toBe(fingerprint('(;B[pd];W[dd];B[pp];W[cp])'));
  });
});

describe('merging a copy', () => {
  test.each(SYMMETRIES)('turns its marks and variations back from orientation %i', (symmetry) => {
    const rich = '(;SZ[9:13];B[cd]C[Good]TR[cd]LB[ab:A: x]AR[aa:bc](;W[gj];B[ck])(;W[ee]XX[1];B[]))';
    for (const keptAs of [0, 3, 6] as const) {
      const kept = flat(turned(recordOf('(;SZ[9:13];B[cd];W[gj];B[ck])'), keptAs));
      expect(merged(kept, flat(turned(recordOf(rich), symmetry)))).toBe(flat(turned(recordOf(rich), keptAs)));
    }
  });

  test.each([
    ['two comments', 'C[Mine]', 'C[Theirs]', 'C[Mine\n\nTheirs]'],
    [
      'a comment that is part of a word of the other',
      'C[ko]',
      'C[A komoku opening]',
      'C[ko\n\nA komoku opening]',
    ],
    ['a comment that the stored one contains', 'C[Not urgent]', 'C[urgent]', 'C[Not urgent\n\nurgent]'],
    ['a comment that starts the other', 'GC[Good]', 'GC[Good grief]', 'GC[Good\n\nGood grief]'],
    ['a paragraph that both have', 'C[One\n\nMine]', 'C[One\n\nTheirs]', 'C[One\n\nMine\n\nTheirs]'],
    ['a chat that went on', 'C[a: hi\n]', 'C[a: hi\nb: hi]', 'C[a: hi\nb: hi]'],
    ['a chat that stops sooner', 'C[a: hi\nb: hi]', 'C[a: hi]', 'C[a: hi\nb: hi]'],
    ['a comment wrapped anew', 'C[Too slow here]', 'C[Too slow\nhere]', 'C[Too slow here]'],
    ['two names', 'N[Mine]', 'N[Joseki]', 'N[Mine / Joseki]'],
    ['two labels on a point', 'LB[aa:A][bb:1]', 'LB[aa:B][bb:1][cc:C]', 'LB[aa:A/B][bb:1][cc:C]'],
    ['two shapes on a point', 'TR[aa:ab]', 'SQ[aa][cc]', 'TR[aa:ab]SQ[cc]'],
    ['two verdicts on a move', 'DO[]', 'TE[1]', 'DO[]'],
    ['a verdict with no value', '', 'IT[]', 'IT[]'],
  ])('of %s', (_, kept, copy, expected) =>
    expect(merged(`(;B[pd];W[dc]${kept})`, `(;B[pd];W[dc]${copy})`)).toBe(`(;B[pd];W[dc]${expected})`),
  );

  test('keeps the stored comment as it was typed, and every paragraph of the copy', () => {
    const text = fc.string({ unit: fc.constantFrom('ko', 'k', ' ', '\n'), maxLength: 8 });
    const paragraphs = (comment: string) =>
      comment.split(/\n *\n/).map((each) => each.trim().replace(/\s+/g, ' '));
    fc.assert(
      fc.property(text, text, (mine, theirs) => {
        const [comment = ''] = recordOf(merged(`(;B[pd]C[${mine}])`, `(;B[pd]C[${theirs}])`)).properties.C;
        expect(comment.startsWith(mine.trimEnd())).toBe(true);
        if (comment.startsWith(`${theirs.trimEnd()}\n`)) return;
        expect(paragraphs(comment)).toEqual(expect.arrayContaining(paragraphs(theirs).filter(Boolean)));
      }),
      { numRuns: 2000 },
    );
  });

  test('fills in missing information, and overrules none', () => {
    expect(merged('(;PB[Ann];B[pd];W[dc])', '(;PB[安]EV[Cup]C[Hi];B[pd];W[dc])')).toBe(
      '(;PB[Ann]EV[Cup]C[Hi];B[pd];W[dc])',
    );
  });

  test('lines up records that place the handicap differently', () => {
    expect(merged('(;;AB[dp][pd];W[qq];B[cd])', '(;B[dp];B[pd](;W[qq]C[Ha];B[cd])(;W[dd]))')).toBe(
      '(;;AB[dp][pd](;W[qq]C[Ha];B[cd])(;W[dd]))',
    );
  });

  test('never lets a variation at the end become the main line', () => {
    expect(merged('(;B[pd];W[dc])', '(;B[pd];W[dc](;B[])(;B[jj]))')).toBe('(;B[pd];W[dc](;)(;B[jj]))');
  });

  test('finds nothing new in the record itself', () => {
    const sgf =
      '(;C[a];B[pd]TR[aa:bb];C[b](;W[dc];B[];W[]C[c])(;W[dd];B[cc])(;W[dd];B[ee](;AB[aa])(;AB[bb])))';
    expect(mergeNotes(recordOf(sgf), recordOf(sgf))).toBe(false);
  });
});

describe('making the changes of a file in its game', () => {
  function changed(base: string, ours: string, theirs: string) {
    const root = recordOf(ours);
    mergeChanges(recordOf(base), root, recordOf(theirs));
    return flat(root);
  }

  test.each([
    ['a corrected name', 'PB[An]', 'PB[An]PW[Bob]', 'PB[Ann]', 'PB[Ann]PW[Bob]'],
    ['a name that both corrected', 'PB[An]', 'PB[Anne]', 'PB[Ann]', 'PB[Anne]'],
    ['a corrected comment', 'C[Bda]', 'C[Bda\nMine]', 'C[Bad]', 'C[Bad\nMine]'],
    ['a removed comment', 'C[Bad]', 'C[Bad\n\nMine]', '', 'C[Mine]'],
    ['a comment that the user rewrote', 'C[ko]', 'C[A komoku]', 'C[Ko]', 'C[A komoku\n\nKo]'],
    ['a chat with a note in it', 'C[a\nb]', 'C[a\nMine\nb]', 'C[a\nb\nc]', 'C[a\nMine\nb\n\nc]'],
    ['a first comment', '', 'C[Mine]', 'C[New]', 'C[Mine\n\nNew]'],
    ['a comment that the user deleted', 'C[Spam]', '', 'C[Spam]RE[B+R]', 'RE[B+R]'],
    ['marks', 'TR[aa]LB[cc:A]', 'TR[aa][bb]LB[cc:A]', 'TR[dd]LB[cc:B]', 'TR[bb][dd]LB[cc:B]'],
    ['a take-back', ';B[aa];W[bb]', ';B[aa]C[x];W[bb]', ';B[aa];W[cc]', ';B[aa]C[x];W[cc]'],
    [
      'an annotated take-back',
      ';B[aa];W[bb]',
      ';B[aa];W[bb]C[x]',
      ';B[aa];W[cc]',
      ';B[aa](;W[cc])(;W[bb]C[x])',
    ],
    ['one with no new move yet', ';B[aa];W[bb]', ';B[aa];W[bb]C[x]', ';B[aa]', ';B[aa](;)(;W[bb]C[x])'],
    ['the move after that', ';B[aa]', ';B[aa](;)(;W[bb]C[x])', ';B[aa];W[cc]', ';B[aa](;W[cc])(;W[bb]C[x])'],
    ['a move that was guessed', ';B[aa]', ';B[aa];W[bb]C[x]', ';B[aa];W[bb];B[cc]', ';B[aa];W[bb]C[x];B[cc]'],
    ['a move that was not', ';B[aa]', ';B[aa];W[dd]', ';B[aa];W[bb]', ';B[aa](;W[bb])(;W[dd])'],
    ['a deleted variation', '(;B[aa])(;B[bb])', ';B[aa]', '(;B[aa];W[cc])(;B[bb])', ';B[aa];W[cc]'],
    ['a promoted variation', ';B[aa]', '(;B[bb])(;B[aa])', ';B[aa];W[cc]', '(;B[bb])(;B[aa];W[cc])'],
  ])('with %s', (_, base, ours, theirs, expected) =>
    expect(changed(`(;${base})`, `(;${ours})`, `(;${theirs})`)).toBe(`(;${expected})`),
  );

  const { tree } = fc.letrec<{ tree: string }>((tie) => ({
    tree: fc
      .tuple(
        fc.constantFrom('B[aa]', 'B[bb]', 'W[]'),
        fc.constantFrom('', '', 'C[x]', 'C[y]TR[aa]'),
        fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 3 })),
      )
      .map(([move, notes, children]) => `(;${move}${notes}${children.join('')})`),
  }));
  const record = fc.array(tree, { maxLength: 3 }).map((children) => `(;${children.join('')})`);

  test('gives the changed side whole where the other has not changed', () => {
    fc.assert(
      fc.property(record, record, (base, other) => {
        expect(recordOf(changed(base, base, other))).toEqual(recordOf(other));
        expect(recordOf(changed(base, other, base))).toEqual(recordOf(other));
      }),
      { numRuns: 500 },
    );
  });

  test('never loses a comment that the user typed', () => {
    fc.assert(
      fc.property(record, record, fc.nat(), (base, theirs, place) => {
        const ours = recordOf(base);
        const nodes = allNodes(ours);
        const { properties } = nodes[place % nodes.length];
        properties.C = [`${properties.C ?? ''} mine`];
        expect(changed(base, flat(ours), theirs)).toContain('mine');
      }),
      { numRuns: 500 },
    );
  });
});
