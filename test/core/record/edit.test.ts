import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { cursorAt, goTo, pathOf, tryMove } from '../../../core/record/cursor.ts';
import {
  applyPatches,
  keepTrial,
  promote,
  removeBranch,
  setComment,
  setProperties,
} from '../../../core/record/edit.ts';
import { History } from '../../../core/record/history.ts';
import { layOutTree, pathTo } from '../../../core/record/layout.ts';
import { toggleSign } from '../../../core/record/markup.ts';
import { makeSgf } from '../../../core/record/sgf.ts';
import type { GameNode } from '../../../core/record/tree.ts';
import { anyTree, rootOf, SMALL } from './trees.ts';

const textOf = (root: GameNode) => makeSgf([root]).replaceAll('\n', '');

describe('edits', () => {
  it('keeps a trial as the last variation', () => {
    const root = rootOf('(;SZ[5];B[aa];W[bb])');
    const first = tryMove(goTo(cursorAt([root]), 1), { colour: WHITE, point: 24 });
    applyPatches(keepTrial(tryMove(first, { colour: BLACK, point: 23 }).trial!));
    expect(textOf(root)).toBe('(;SZ[5];B[aa](;W[bb])(;W[ee];B[de]))');
  });

  it('promotes a variation at every fork above it', () => {
    const root = rootOf('(;SZ[5](;B[aa])(;B[bb](;W[cc])(;W[dd])))');
    applyPatches(promote([root, root.children[1], root.children[1].children[1]]));
    expect(textOf(root)).toBe('(;SZ[5](;B[bb](;W[dd])(;W[cc]))(;B[aa]))');
  });

  it('removes a branch, but never the root', () => {
    const root = rootOf('(;SZ[5](;B[aa];W[cc])(;B[bb]))');
    applyPatches([...removeBranch([root]), ...removeBranch(pathOf(goTo(cursorAt([root]), 1)))]);
    expect(textOf(root)).toBe('(;SZ[5];B[bb])');
  });

  it('leaves other properties alone, and makes no patch of no change', () => {
    const root = rootOf('(;XX[kept]PB[Ann]C[old])');
    applyPatches(setProperties(root, { PB: ['Bea'], C: [] }));
    expect(textOf(root)).toBe('(;XX[kept]PB[Bea])');
    expect([...setComment(root, ''), ...setProperties(root, { PB: ['Bea'] })]).toEqual([]);
  });
});

describe('the history', () => {
  it('undoes and redoes any edits through every state that they passed', () => {
    fc.assert(
      fc.property(anyTree, fc.array(fc.tuple(fc.nat(3), fc.nat(), fc.nat(24))), (root, choices) => {
        const history = new History<number>();
        const states = [textOf(root)];
        for (const [kind, place, point] of choices) {
          const { branches } = layOutTree(root);
          const branch = branches[place % branches.length];
          const path = pathTo(branch, branch.column + (place % branch.nodes.length));
          const node = path.at(-1)!;
          const edits = [
            removeBranch(path),
            promote(path),
            setComment(node, `${point}]`),
            toggleSign(SMALL, node, point, 'label'),
          ];
          history.apply({ patches: edits[kind], before: states.length - 1, after: states.length });
          states.push(textOf(root));
        }
        while (history.canUndo) expect(states[history.undo()!]).toBe(textOf(root));
        expect(textOf(root)).toBe(states[0]);
        while (history.canRedo) expect(states[history.redo()!]).toBe(textOf(root));
        expect(textOf(root)).toBe(states.at(-1));
      }),
      { numRuns: 50 },
    );
  });

  it('undoes a run of keystrokes as one, and forgets what was undone at the next edit', () => {
    const root = rootOf('(;C[a])');
    const history = new History<null>();
    const type = (text: string) =>
      history.apply({ patches: setComment(root, text), before: null, after: null, run: root });
    type('ab');
    type('abc');
    history.undo();
    expect([textOf(root), history.canUndo]).toEqual(['(;C[a])', false]);
    history.redo();
    expect(textOf(root)).toBe('(;C[abc])');
    history.undo();
    type('ax');
    expect([history.canUndo, history.canRedo]).toEqual([true, false]);
  });
});
