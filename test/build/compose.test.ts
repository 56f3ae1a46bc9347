import { describe, expect, it } from 'vitest';
import { BLACK } from '../../core/board/colour.ts';
import { stonesOf } from '../../core/board/position.ts';
import { workingMoves } from '../../core/reader/reader.ts';
import { solve } from '../../core/reader/solve.ts';
import { weakestTarget } from '../../core/reader/steps.ts';
import { moveProperties, setupNode } from '../../core/record/replay.ts';
import { addChild } from '../../core/record/tree.ts';
import { Composer } from '../../build/pack/compose/composer.ts';
import { racesIn } from '../../build/pack/compose/races.ts';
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

it('makes an escape of a snapback, with one way out', () => {
  const { sighting } = sight(`
    . O O X .
    . O . . X
    . X @ @ X
    . X X X .`);
  const escape = new Composer().reverse(sighting.attack, 'utte-gaeshi')!;
  expect(escape).toMatchObject({ goal: 'escape', category: 'utte-gaeshi' });
  expect(workingMoves(escape, 'deep')).toEqual(escape.line.slice(0, 1));
});

it('shuts in two chains that cut each other near the edge, and no others', () => {
  const racesFrom = (diagram: string) => {
    const { question, labels } = setUp({ size: 19, at: [4, 0], diagram });
    const game = setupNode(question.position, BLACK);
    addChild(game, moveProperties(question.position, { colour: BLACK, point: labels.m[0] }));
    return racesIn(game).map(({ group }) =>
      [group.members, group.rivals].flat().map(({ stones }) => stones.length),
    );
  };
  const RACE = `
    . . . . . . . . . .
    . O m X X @ @ @ X .
    . O O O O X X X X .`;
  expect(racesFrom(RACE)).toEqual([[3, 3]]);
  expect(racesFrom(RACE.replace('O O X X X', 'O X X X X'))).toEqual([]);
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
