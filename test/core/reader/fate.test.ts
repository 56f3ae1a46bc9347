import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { withCells } from '../../../core/board/position.ts';
import { fateOf } from '../../../core/reader/solve.ts';

const { position, marked } = parseDiagram(
  `. . . . .
   . . . . .
   . . . X X
   . . X @ .
   . . X . .`,
  { width: 13, height: 13 },
);

describe('the fate of a chain', () => {
  it('is read with each side moving first', () => {
    const { attack, defence } = fateOf(position, marked[0]);
    expect(attack).toMatchObject({ toPlay: BLACK, verdict: 'captures' });
    expect(defence).toMatchObject({ toPlay: WHITE, verdict: 'escapes' });
    expect(defence?.line.length).toBeGreaterThan(0);
  });

  it('needs no defence where no attack works', () => {
    const lone = withCells(position, [9 * 13 + 9], WHITE);
    expect(fateOf(lone, 9 * 13 + 9)).toMatchObject({
      attack: { verdict: 'escapes' },
      defence: null,
      category: null,
    });
  });

  it('is refused for an empty point', () => {
    expect(() => fateOf(position, 0)).toThrow('no stone');
  });
});
