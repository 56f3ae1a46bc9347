import { describe, expect, test } from 'vitest';
import { SYMMETRIES } from '../../../core/board/symmetry.ts';
import { fingerprintOf } from '../../../core/library/hash.ts';
import { packLine } from '../../../core/library/line.ts';
import { mergeNotes } from '../../../core/library/merge.ts';
import { makeSgf } from '../../../core/record/sgf.ts';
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

  test('keeps the comments of both, and the longer of two that overlap', () => {
    expect(merged('(;B[pd]C[Mine];W[dd]C[Hi])', '(;B[pd]C[Theirs];W[dd]C[Hi there])')).toBe(
      '(;B[pd]C[Mine\n\nTheirs];W[dd]C[Hi there])',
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
