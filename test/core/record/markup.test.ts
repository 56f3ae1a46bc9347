import { describe, expect, it } from 'vitest';
import { applyPatches } from '../../../core/record/edit.ts';
import { markupOf, toggleSign } from '../../../core/record/markup.ts';
import { rootOf, SMALL } from './trees.ts';

describe('markup', () => {
  it('reads signs, labels, lines and dimmed points, and passes over what is off the board', () => {
    const node = rootOf('(;TR[aa:ba][zz]LB[ca:1:2][zz:x]L[da]AR[aa:ee][aa:aa][aa]LN[ba:ca]DD[ee])');
    expect(markupOf(SMALL, node)).toEqual({
      signs: [
        { point: 0, kind: 'triangle' },
        { point: 1, kind: 'triangle' },
        { point: 3, kind: 'label', text: 'a' },
        { point: 2, kind: 'label', text: '1:2' },
      ],
      strokes: [
        { from: 1, to: 2, arrow: false },
        { from: 0, to: 24, arrow: true },
      ],
      dimmed: [24],
    });
  });

  it('replaces another sign, even within a rectangle, and takes off its own', () => {
    const node = rootOf('(;TR[aa:ca])');
    applyPatches(toggleSign(SMALL, node, 1, 'square'));
    expect(node.properties).toEqual({ TR: ['aa', 'ca'], SQ: ['ba'] });
    applyPatches(toggleSign(SMALL, node, 1, 'square'));
    expect(node.properties).toEqual({ TR: ['aa', 'ca'] });
  });

  it('labels with the first free letter', () => {
    const node = rootOf('(;LB[aa:A][ba:C])');
    applyPatches(toggleSign(SMALL, node, 2, 'label'));
    expect(node.properties.LB).toEqual(['aa:A', 'ba:C', 'ca:B']);
  });
});
