import { expect, it } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { parseVertex } from '../../../core/board/point.ts';
import { judgeLine } from './play.ts';

/** The standing of the last move of a line of Black's, whose first move is the problem's answer. */
function standingAfter(diagram: string, line: string) {
  const { position, marked } = parseDiagram(diagram);
  const moves = line.split(' ').map((vertex) => parseVertex(position, vertex)!);
  const question = { position, toPlay: BLACK, targets: marked, goal: 'capture' } as const;
  return judgeLine({ ...question, answers: [moves[0]], line: [], key: [], unmarked: false }, moves).standing;
}

const THROW_IN = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . X X X . . .
  . . X O O X O . .
  . . X O . O O . .
  . . X @ . X . . .
  . . . X X . . . .
  . . . . . . . . .`;

it('passes the move that proves a roundabout capture, though it reads as a ko from after the move', () => {
  expect(standingAfter(THROW_IN, 'E4 E3 G3 E4 H6')).toBe('right');
});

it('blames no move once the reader has none that works', () => {
  expect(standingAfter(THROW_IN, 'E4 E3 A1 E4 A2')).toBe('unknown');
});

it('still fails a move that lets a proved capture go', () => {
  expect(standingAfter(THROW_IN, 'E4 E3 A1')).toBe('wrong');
});
