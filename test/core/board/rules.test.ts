import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../../core/board/board.ts';
import { allChains } from '../../../core/board/chain.ts';
import { BLACK, opposite, WHITE } from '../../../core/board/colour.ts';
import { makeDiagram, parseDiagram } from '../../../core/board/diagram.ts';
import { allPoints, makeVertex, parseVertex, PASS } from '../../../core/board/point.ts';
import { emptyPosition, withCells } from '../../../core/board/position.ts';
import { after, isLegal, legalMoves, play } from '../../../core/board/rules.ts';
import {
  invertSymmetry,
  ORIENTATIONS,
  orientColour,
  orientPosition,
  turnPoint,
} from '../../../core/board/symmetry.ts';

/** Black plays at `a`, in every orientation and colour. Expects a diagram, or the rule that is broken. */
function expectMove(before: string, expected: string) {
  const { position, labels } = parseDiagram(before);
  for (const orientation of ORIENTATIONS) {
    const point = turnPoint(position, labels.a[0], orientation.symmetry);
    const outcome = play(orientPosition(position, orientation), orientColour(BLACK, orientation), point);
    const back = { ...orientation, symmetry: invertSymmetry(orientation.symmetry) };
    const found = outcome.legal ? makeDiagram(orientPosition(outcome.position, back)) : outcome.violation;
    expect(found.replaceAll(' ', '').replaceAll('\n', '/')).toBe(expected);
  }
}

test('a move takes every chain that it leaves without a liberty', () =>
  expectMove('OaOX\nXOX.\n.X..', '.X.X/X.X./.X..'));
test('the edge does not wrap round', () => expectMove('.aO\n..X', '.X./..X'));
test('suicide is refused, of one stone or of many', () => {
  expectMove('aO.\nO..', 'suicide');
  expectMove('XaO.\nOO..', 'suicide');
});

test('a ko cannot be retaken at once, but can after any other turn', () => {
  const { position, labels } = parseDiagram('.XO..\nXOaO.\n.XO..');
  const taken = after(position, BLACK, labels.a[0]);
  const retake = labels.a[0] - 1;
  expect(play(taken, WHITE, retake)).toEqual({ legal: false, violation: 'ko' });
  expect(isLegal(taken, BLACK, retake)).toBe(true);
  expect(isLegal(after(after(taken, WHITE, PASS), BLACK, PASS), WHITE, retake)).toBe(true);
});

test('a snapback is no ko', () => {
  const { position, labels } = parseDiagram('OaXO.\nXXOO.\nOO...');
  const taken = after(position, BLACK, labels.a[0]);
  expect(play(withCells(taken, [5, 6], WHITE), WHITE, 0)).toMatchObject({ legal: true, captured: [1, 2] });
  expect(taken.ko).toBeNull();
});

test('a record’s broken rules are carried out and reported', () => {
  const board = new Board({ width: 3, height: 2 }).load(parseDiagram('X.O\nOO.').position);
  expect([board.play(BLACK, 1), board.lost.length]).toEqual(['suicide', 2]);
  expect(board.play(BLACK, 2)).toBe('occupied');
  expect(makeDiagram(board.toPosition())).toBe('. . X\nO O .');
});

const side = fc.integer({ min: 2, max: 25 });

test('random games leave no chain without a liberty, lose no stone, and never repeat at once', () => {
  const small = fc.integer({ min: 2, max: 6 });
  fc.assert(
    fc.property(
      small,
      small,
      fc.array(fc.nat(), { minLength: 80, maxLength: 80 }),
      (width, height, choices) => {
        let [earlier, position, colour] = [null, emptyPosition({ width, height }), BLACK];
        for (const choice of choices) {
          const moves = legalMoves(position, colour);
          if (moves.length === 0) return;
          const { position: next, captured } = play(position, colour, moves[choice % moves.length]);
          const count = ({ cells }) => cells.filter(Boolean).length;
          expect(count(next)).toBe(count(position) + 1 - captured.length);
          expect(allChains(next).every(({ liberties }) => liberties.length > 0)).toBe(true);
          expect(next.cells).not.toEqual(earlier?.cells);
          [earlier, position, colour] = [position, next, opposite(colour)];
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('every point’s vertex reads back, on any board', () => {
  fc.assert(
    fc.property(side, side, (width, height) => {
      const size = { width, height };
      const points = [PASS, ...allPoints(size)];
      expect(points.map((point) => parseVertex(size, makeVertex(size, point).toLowerCase()))).toEqual(points);
    }),
  );
});

test('vertices skip I and count rows from the bottom', () => {
  const size = { width: 9, height: 13 };
  expect([makeVertex(size, 0), makeVertex(size, 116)]).toEqual(['A13', 'J1']);
  for (const text of ['I1', 'K1', 'A0', 'A14', '', '4D', 'A1 ']) expect(parseVertex(size, text)).toBeNull();
});
