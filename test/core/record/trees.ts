import fc from 'fast-check';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { moveProperties } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { addChild, makeNode } from '../../../core/record/tree.ts';

export const SMALL = { width: 5, height: 5 };

export const rootOf = (sgf: string) => parseSgf(sgf).records[0];

/** Trees of moves on a 5×5 board, mostly long lines, with captures and moves that break the rules. */
export const anyTree = fc
  .array(fc.tuple(fc.nat(), fc.nat(4), fc.integer({ min: -1, max: 24 })), { maxLength: 120, size: 'max' })
  .map((growth) => {
    const nodes = [makeNode({ SZ: ['5'] })];
    for (const [fork, chance, point] of growth) {
      const parent = nodes[chance === 0 ? fork % nodes.length : nodes.length - 1];
      nodes.push(
        addChild(parent, moveProperties(SMALL, { colour: parent.properties.B ? WHITE : BLACK, point })),
      );
    }
    return nodes[0];
  });
