import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { Line } from '../../../core/record/line.ts';
import { mainLine, positionAt } from '../../../core/record/replay.ts';
import { addChild, makeNode } from '../../../core/record/tree.ts';
import { anyTree, rootOf } from './trees.ts';

const lineOf = (sgf: string) => new Line(mainLine(rootOf(sgf)));

describe('a line', () => {
  it('agrees with a plain replay at every step', () => {
    fc.assert(
      fc.property(anyTree, (root) => {
        const line = new Line(mainLine(root));
        line.steps.forEach(({ number, toPlay }, index) => {
          expect({ position: line.positionAt(index), toPlay }).toEqual({
            position: positionAt(root, number).position,
            toPlay: positionAt(root, number).toPlay,
          });
        });
      }),
      { numRuns: 30 },
    );
  });

  it('keeps a ko across the steps at which it stores a position', () => {
    const root = makeNode({ SZ: ['5'], AB: ['ba', 'ab'], AW: ['ca', 'bb'] });
    let node = root;
    for (let i = 0; i < 31; i++) node = addChild(node, { B: [''] });
    addChild(node, { W: ['aa'] });
    expect(new Line(mainLine(root)).positionAt(32).ko).toEqual({ colour: BLACK, point: 1 });
  });

  it('counts prisoners, and gives a suicide to the other side', () => {
    const { steps } = lineOf('(;SZ[5];B[ba];W[aa];B[ab];C[a note];W[aa])');
    expect(steps.map(({ captured }) => captured)).toEqual([0, 0, 0, 1, 0, 0]);
    expect(steps.map(({ prisoners }) => prisoners.black)).toEqual([0, 0, 0, 1, 1, 2]);
  });

  it('has White begin a handicap game, unless the record says otherwise', () => {
    expect(lineOf('(;SZ[9]HA[2]AB[cc][gg])').steps[0].toPlay).toBe(WHITE);
    expect(lineOf('(;SZ[9]HA[2];B[cc];B[gg])').steps[1].toPlay).toBe(BLACK);
    expect(lineOf('(;SZ[9]PL[W];C[a note])').steps[1].toPlay).toBe(WHITE);
  });

  it('finds a move by its number, past nodes that have none', () => {
    const line = lineOf('(;SZ[5];AB[aa];W[bb];C[a note];B[cc])');
    expect([-1, 0, 1, 2, 99].map((number) => line.indexOfMove(number))).toEqual([0, 1, 3, 4, 4]);
  });

  it('numbers only the stones that still stand', () => {
    const line = lineOf('(;SZ[5];B[ba];W[aa];B[ab];W[];B[cc])');
    expect([...line.numbersAt(5)]).toEqual([
      [1, 1],
      [5, 3],
      [12, 5],
    ]);
    expect([...line.numbersAt(5, 3)]).toEqual([[12, 2]]);
  });
});
