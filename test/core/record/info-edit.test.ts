import { describe, expect, it } from 'vitest';
import { applyPatches } from '../../../core/record/edit.ts';
import { correctInfo, invalidFields, newGame, writtenInfo } from '../../../core/record/info-edit.ts';
import { gameInfo } from '../../../core/record/info.ts';
import { rootOf } from './trees.ts';

describe('correcting the information', () => {
  it('writes what changed in its standard form, and leaves the rest in its own words', () => {
    const root = rootOf('(;PB[Ann]DT[spring]KM[6.5])');
    applyPatches(
      correctInfo(root, { ...writtenInfo(root), PB: ' ', RE: 'white wins by resignation', KM: '７.５' }),
    );
    expect(root.properties).toEqual({ DT: ['spring'], KM: ['7.5'], RE: ['W+R'] });
  });

  it('removes a name that stood in the node after the root', () => {
    const root = rootOf('(;SZ[9];PB[Ann]PW[Bea];B[aa])');
    applyPatches(correctInfo(root, { ...writtenInfo(root), PB: '' }));
    expect(gameInfo(root)).toMatchObject({ black: null, white: 'Bea' });
  });

  it('faults only what the user typed', () => {
    const before = writtenInfo(rootOf('(;DT[spring])'));
    expect(invalidFields(before, { ...before, KM: 'lots', RE: 'Void' })).toEqual(['KM']);
    expect(invalidFields(before, { ...before, DT: 'autumn', RE: 'close' })).toEqual(['DT', 'RE']);
  });
});

describe('a new game', () => {
  it('has its handicap on the board, and half a point of komi', () => {
    expect(gameInfo(newGame({ width: 13, height: 13 }, 3))).toMatchObject({ handicap: 3, komi: 0.5 });
  });

  it('loses the stones of an earlier handicap', () => {
    const { properties } = newGame({ width: 19, height: 19 }, 9, { PB: ['Ann'] });
    expect(newGame({ width: 5, height: 5 }, 9, properties).properties).toEqual({
      SZ: ['5'],
      KM: ['0.5'],
      PB: ['Ann'],
    });
  });
});
