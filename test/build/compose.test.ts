import { describe, expect, it } from 'vitest';
import { BLACK } from '../../core/board/colour.ts';
import { stonesOf } from '../../core/board/position.ts';
import { workingMoves } from '../../core/reader/reader.ts';
import { solve } from '../../core/reader/solve.ts';
import { weakestTarget } from '../../core/reader/steps.ts';
import { snapbacksFrom, squeezesFrom } from '../../build/pack/compose/mouths.ts';
import { netDrafts, withOnlyTheNet } from '../../build/pack/compose/nets.ts';
import { oneExchangeEarlier } from '../../build/pack/compose/rework.ts';
import { netShapesFrom } from '../../build/pack/compose/shapes.ts';
import { formOf } from '../../build/pack/shelves.ts';
import { poseProblem } from '../../core/problem/assess.ts';
import { setUp } from '../core/reader/lessons/lesson.ts';

function sight(diagram: string, at: [number, number] = [2, 2]) {
  const { question, labels } = setUp({ size: 19, at, diagram });
  return { labels, sighting: { attack: question, target: weakestTarget(question), move: 1 } };
}

describe('a mouth', () => {
  it('is closed to a snapback', () => {
    const { sighting, labels } = sight(`
      . O O X .
      . O a . g
      . X @ @ X
      . X X X .`);
    const [snapback, ...others] = snapbacksFrom(sighting);
    expect(others).toEqual([]);
    expect(snapback.position.cells[labels.g[0]]).toBe(BLACK);
    expect(solve(snapback)).toMatchObject({ category: 'utte-gaeshi', moves: labels.a });
  });

  it('is left one way out, for a throw-in and a failed connection', () => {
    const { sighting, labels } = sight(
      `. . O a . .
       O O X @ X .
       . O X @ X .
       . O X . . X
       . O X X X X`,
      [4, 0],
    );
    const posed = squeezesFrom(sighting).map((attack) => poseProblem(attack, solve(attack)));
    const squeeze = posed.find((problem) => formOf(problem) === 'prepared');
    expect(squeeze).toMatchObject({ category: 'oi-otoshi', answers: labels.a });
  });

  it('is not made of stones that would stand alone', () => {
    const { sighting } = sight('. . . .\nX @ @ X\n. X X .');
    expect([...snapbacksFrom(sighting), ...squeezesFrom(sighting)]).toEqual([]);
  });
});

describe('a net', () => {
  const CLASSIC = `
    . O X X .
    O X @ . .
    . X . a .`;

  it('is cut out with its walls, and set in the open with each flank closed', () => {
    const { sighting } = sight(`
      . O X . . . O
      O X @ . . . .
      . . . . . X .`);
    const shapes = netShapesFrom(sighting);
    expect(shapes.map(({ position }) => stonesOf(position, BLACK).length)).toEqual([2, 3, 3, 4]);
    for (const shape of shapes) expect(weakestTarget(shape).liberties).toContain(9 * 19 + 9);
  });

  it('is edited until nothing else captures', () => {
    const { sighting, labels } = sight(CLASSIC, [7, 7]);
    const [draft] = netDrafts(sighting.attack);
    expect(formOf(draft)).toBe('plain');
    expect(workingMoves(sighting.attack).length).toBeGreaterThan(1);
    expect(workingMoves(withOnlyTheNet(draft, draft.line)!)).toEqual(labels.a);
  });

  it('is wide where the target has three liberties', () => {
    const { sighting, labels } = sight(
      `. X X O
       . . @ X
       . . @ X
       . a . X`,
      [7, 7],
    );
    const draft = netDrafts(sighting.attack).at(-1)!;
    expect([draft.line[0], formOf(draft)]).toEqual([labels.a[0], 'wide']);
  });
});

it('takes back an atari and the extension that answered it', () => {
  const { sighting } = sight('. X X .\nX @ @ .\n. X . .');
  const earlier = oneExchangeEarlier(sighting.attack);
  expect(earlier).toHaveLength(3);
  for (const { attack, exchange } of earlier) {
    expect(weakestTarget(attack).stones).toHaveLength(1);
    expect(weakestTarget(attack).liberties.toSorted()).toEqual(exchange.toSorted());
  }
});
