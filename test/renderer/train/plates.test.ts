import { expect, test } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { solve } from '../../../core/reader/solve.ts';
import { CATEGORY_PLATES, FRONTISPIECE } from '../../../renderer/train/plates.ts';

test.each([...Object.entries(CATEGORY_PLATES), ['shicho', FRONTISPIECE] as const])(
  'the picture of %s shows that technique, and its first move works',
  (category, { start, targets, numbers }) => {
    const solution = solve({ position: start, toPlay: BLACK, targets: targets.slice(0, 1) });
    expect(solution).toMatchObject({ verdict: 'captures', category });
    expect(solution.moves).toContain([...numbers.keys()][0]);
  },
);
