import { EMPTY } from '../board/colour.ts';
import { isOnBoard, lineOf, pointAt, xOf, yOf, type Point, type Size } from '../board/point.ts';
import { SYMMETRIES } from '../board/symmetry.ts';
import type { AnyQuestion } from '../problem/problem.ts';
import type { Question } from '../reader/question.ts';
import { chainsAt } from '../board/chain.ts';

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

type Spot = readonly [x: number, y: number, sign: string];

/** The same for any turn, reflection or shift of the spots. */
function shapeKey(spots: readonly Spot[]): string {
  const views = SYMMETRIES.map((symmetry) => {
    const turned = spots.map(([x, y, sign]) => {
      const [across, down] = [symmetry & 1 ? -x : x, symmetry & 2 ? -y : y];
      return symmetry & 4 ? { x: down, y: across, sign } : { x: across, y: down, sign };
    });
    turned.sort((a, b) => a.y - b.y || a.x - b.x);
    return turned.map(({ x, y, sign }) => `${x - turned[0].x},${y - turned[0].y}${sign}`).join('');
  });
  return views.sort()[0];
}

/**
 * Describes the shape of a fight: the target, its liberties and the points round them. It is the same under
 * any symmetry, colour, shift or side to play, so two problems with one key look alike.
 */
export function fightKey({ position, targets }: Question): string {
  const chains = chainsAt(position, targets);
  const stones = chains.flatMap((chain) => chain.stones);
  const spots = new Map<string, Spot>();
  for (const centre of [...stones, ...chains.flatMap((chain) => chain.liberties)]) {
    for (const [dx, dy] of AROUND) {
      if (dx !== 0 && dy !== 0 && !stones.includes(centre)) continue;
      const [x, y] = [xOf(position, centre) + dx, yOf(position, centre) + dy];
      const point = pointAt(position, x, y);
      const cell = isOnBoard(position, x, y) ? 'X.O'[position.cells[point] * chains[0].colour + 1] : '|';
      spots.set(`${x},${y}`, [x, y, cell === 'O' && stones.includes(point) ? '@' : cell]);
    }
  }
  return shapeKey([...spots.values()]);
}

/** Describes the figure that a line's moves make, whatever stones stand round them. */
export function playKey(size: Size, line: readonly Point[]): string {
  return shapeKey(
    [...new Set(line)].map((point) => {
      const turn = line.indexOf(point);
      return [xOf(size, point), yOf(size, point), turn === 0 ? '!' : 'XO'[turn % 2]];
    }),
  );
}

const signAt = ({ position, toPlay }: Question, x: number, y: number): string =>
  isOnBoard(position, x, y) ? 'O.X'[position.cells[pointAt(position, x, y)] * toPlay + 1] : '|';

/** The twelve points within two steps of a point. */
const NEARBY = [-2, -1, 0, 1, 2]
  .flatMap((dx) => [-2, -1, 0, 1, 2].map((dy) => [dx, dy]))
  .filter(([dx, dy]) => Math.abs(dx) + Math.abs(dy) <= 2);

/** Describes the local shape of a move: the stones and the edge within two steps, by which a player knows it again. */
export function localKey(question: Question, move: Point): string {
  const [x, y] = [xOf(question.position, move), yOf(question.position, move)];
  return shapeKey(NEARBY.map(([dx, dy]) => [dx, dy, signAt(question, x + dx, y + dy)]));
}

/** Describes a group's fight without its wall: the stones inside, and the answer among them. */
export function groupKey(question: AnyQuestion, answer: Point): string {
  const { position, enclosure } = question;
  const stones = (enclosure?.area ?? []).filter((point) => position.cells[point] !== EMPTY);
  return shapeKey(
    [answer, ...stones].map((point) => {
      const [x, y] = [xOf(position, point), yOf(position, point)];
      return [x, y, signAt(question, x, y) + lineOf(position, point)];
    }),
  );
}
