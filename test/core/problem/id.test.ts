import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import { orientQuestion, problemId } from '../../../core/problem/id.ts';

const { position, marked } = parseDiagram('.X...O\nX@@...\n.XX...\n......');
const question = { position, toPlay: BLACK, targets: marked } as const;

test('an id is the one that students’ histories are stored under, in every orientation and colour', () => {
  const ids = ORIENTATIONS.map((orientation) => problemId(orientQuestion(question, orientation)));
  expect([...new Set(ids)]).toMatchInlineSnapshot(`
    [
      "0aba29ac7c5e40a4",
    ]
  `);
});

test('it depends on the side and on the target chain, not on which of its stones is named', () => {
  expect(problemId({ ...question, targets: [marked[1]] })).toBe(problemId(question));
  expect(problemId({ ...question, toPlay: WHITE })).not.toBe(problemId(question));
  expect(problemId({ ...question, targets: [5] })).not.toBe(problemId(question));
});
