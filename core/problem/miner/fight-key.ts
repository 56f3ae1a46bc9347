import { isOnBoard, pointAt, xOf, yOf } from '../../board/point.ts';
import { SYMMETRIES } from '../../board/symmetry.ts';
import type { Question } from '../../capture/question.ts';
import { chainsAt } from '../../board/chain.ts';

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/**
 * Describes the shape of a fight: the target, its liberties and the points round them. It is the same under
 * any symmetry, colour, shift or side to play, so two problems with one key look alike.
 */
export function fightKey({ position, targets }: Question): string {
  const chains = chainsAt(position, targets);
  const stones = chains.flatMap((chain) => chain.stones);
  const spots = new Map<string, readonly [x: number, y: number, sign: string]>();
  for (const centre of [...stones, ...chains.flatMap((chain) => chain.liberties)]) {
    for (const [dx, dy] of AROUND) {
      if (dx !== 0 && dy !== 0 && !stones.includes(centre)) continue;
      const [x, y] = [xOf(position, centre) + dx, yOf(position, centre) + dy];
      const point = pointAt(position, x, y);
      const cell = isOnBoard(position, x, y) ? 'X.O'[position.cells[point] * chains[0].colour + 1] : '|';
      spots.set(`${x},${y}`, [x, y, cell === 'O' && stones.includes(point) ? '@' : cell]);
    }
  }
  const views = SYMMETRIES.map((symmetry) => {
    const turned = [...spots.values()].map(([x, y, sign]) => {
      const [across, down] = [symmetry & 1 ? -x : x, symmetry & 2 ? -y : y];
      return symmetry & 4 ? { x: down, y: across, sign } : { x: across, y: down, sign };
    });
    turned.sort((a, b) => a.y - b.y || a.x - b.x);
    return turned.map(({ x, sign }) => `${x - turned[0].x}${sign}`).join('');
  });
  return views.sort()[0];
}
