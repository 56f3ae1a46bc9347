import { expect, test } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { PASS } from '../../../core/board/point.ts';
import { lifeQuestion } from '../../../core/reader/life/enclose.ts';
import { LIFE_CATEGORIES } from '../../../core/reader/life/question.ts';
import { LifeReader } from '../../../core/reader/life/reader.ts';
import { CATEGORIES } from '../../../core/reader/question.ts';
import { solve } from '../../../core/reader/solve.ts';
import { CATEGORY_PLATES, FRONTISPIECE } from '../../../renderer/train/plates.ts';

test.each([
  ...CATEGORIES.map((category) => [category, CATEGORY_PLATES[category]] as const),
  ['shicho', FRONTISPIECE] as const,
])(
  'the picture of %s shows that technique, and its first move works',
  (category, { start, targets, numbers }) => {
    const solution = solve({ position: start, toPlay: BLACK, targets: targets.slice(0, 1) });
    expect(solution).toMatchObject({ verdict: 'captures', category });
    expect(solution.moves).toContain([...numbers.keys()][0]);
  },
);

test.each(LIFE_CATEGORIES)('in the picture of %s, the first move wins and a pass would lose', (category) => {
  const { start, targets, numbers } = CATEGORY_PLATES[category];
  const question = lifeQuestion({ position: start, toPlay: BLACK, targets })!;
  const reader = new LifeReader(question, 'quick');
  expect(question.enclosure.isRace).toBe(category === 'semeai');
  expect([[...numbers.keys()][0], PASS].map((move) => reader.outcomeOf(move))).toEqual(['win', 'loss']);
});
