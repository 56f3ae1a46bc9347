import { expect, test } from 'vitest';
import { makeVertex } from '../../../core/board/point.ts';
import { answersTo, BASICS_STEPS } from '../../../renderer/basics/steps.ts';

test('each first step has the answers that its lesson speaks of', () => {
  const answers = BASICS_STEPS.map((step) => [
    step.name,
    answersTo(step).map((point) => makeVertex(step.position, point)),
  ]);
  expect(Object.fromEntries(answers)).toEqual({
    stone: ['D5', 'C4', 'E4', 'D3'],
    edge: ['D2', 'E1'],
    chain: ['D6', 'C4', 'E3'],
    atari: ['E4', 'D3'],
    find: ['C3', 'D3'],
    capture: ['E4'],
    save: ['E4'],
  });
});
