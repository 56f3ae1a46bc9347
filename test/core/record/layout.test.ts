import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOutTree, pathTo } from '../../../core/record/layout.ts';
import { addChild, allNodes, makeNode } from '../../../core/record/tree.ts';
import { anyTree, rootOf } from './trees.ts';

describe('the layout of a tree', () => {
  it('puts variations on one row where they do not meet', () => {
    const { branches, rows } = layOutTree(rootOf('(;(;B[aa];W[bb](;B[cc])(;B[dd]))(;B[ee]))'));
    expect([branches.map(({ row }) => row), rows]).toEqual([[0, 1, 1], 2]);
  });

  it('gives every node a place of its own, which no line passes through', () => {
    fc.assert(
      fc.property(anyTree, (root) => {
        const { branches } = layOutTree(root);
        const places = new Set(
          branches.flatMap(({ nodes, column, row }) => nodes.map((_, i) => `${column + i} ${row}`)),
        );
        expect(places.size).toBe(allNodes(root).length);
        for (const { parent, column, row } of branches) {
          for (let passed = (parent?.row ?? row) + 1; passed < row; passed++) {
            expect(places.has(`${column - 1} ${passed}`)).toBe(false);
          }
        }
      }),
    );
  });

  it('finds the path to any node', () => {
    fc.assert(
      fc.property(anyTree, (root) => {
        for (const branch of layOutTree(root).branches) {
          const path = pathTo(branch, branch.column);
          expect(path[0] === root && path.at(-1) === branch.nodes[0]).toBe(true);
          expect(path.slice(1).every((node, i) => path[i].children.includes(node))).toBe(true);
        }
      }),
    );
  });

  it('lays out 20,000 variations, each within the last', () => {
    const root = makeNode();
    for (let i = 0, node = root; i < 20_000; i++) {
      addChild(node, {});
      node = addChild(node, {});
    }
    expect(layOutTree(root).branchOf.size).toBe(40_001);
  });
});
