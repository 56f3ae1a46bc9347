import { describe, expect, it } from 'vitest';
import { BLACK, WHITE, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { makeVertex } from '../../../core/board/point.ts';
import { chooseQuestion } from '../../../core/reader/choose.ts';
import { aimOf } from '../../../core/reader/life/question.ts';
import { diagramOf } from './life/shapes.ts';

function chosen(diagram: string, toPlay: Colour) {
  const { position } = parseDiagram(diagram.replaceAll(' ', '\n'), { width: 19, height: 19 });
  const answer = chooseQuestion(position, toPlay);
  if (!answer) return null;
  const moves = answer.solution.moves.map((move) => makeVertex(position, move)).sort();
  return `${aimOf(answer.question)} ${answer.solution.category} ${moves.join(' ')}`;
}

describe('the question of a bare diagram', () => {
  it.each<[string, Colour, string | null]>([
    ['rabbity six', BLACK, 'kill life-and-death H12'],
    ['crossed five', WHITE, 'live life-and-death H12'],
    ['a bent four space in the corner', BLACK, 'kill life-and-death B19'],
    ['no eyes, and three liberties each', BLACK, 'capture semeai F17 F18 F19'],
    ['straight four', BLACK, null],
    ['square four', WHITE, null],
  ])('is, for %s with %i to play: %s', (name, toPlay, expected) =>
    expect(chosen(diagramOf(name), toPlay)).toBe(expected),
  );

  it('is the group, and not the stones inside it that could be taken', () => {
    expect(chosen('.X.OX. OO.OX. XOOOX. XXXXX.', WHITE)).toMatch(/^live life-and-death/);
  });

  it('is a capture where no group is shut in', () => {
    expect(chosen('........ ........ ...XX... ..XO.... ..OX.... ........', BLACK)).toMatch(/^capture/);
  });
});
