import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { makeDiagram, parseDiagram } from '../../../core/board/diagram.ts';
import { drawFight } from '../../../core/miner/life/diagram.ts';
import { GroupMiner } from '../../../core/miner/life/miner.ts';
import { blemishOf, questionsIn, sift } from '../../../core/miner/life/worth.ts';
import { levelOf } from '../../../core/problem/level.ts';
import { Layout } from '../../../core/reader/life/layout.ts';
import { moveProperties, setupNode } from '../../../core/record/replay.ts';
import { addChild } from '../../../core/record/tree.ts';

const SIZE = { width: 13, height: 13 };
const parse = (text: string) => parseDiagram(text, SIZE);

function draw(text: string) {
  const { position, marked, labels } = parse(text);
  return { ...drawFight(new Layout(position), marked)!, labels };
}

const STRAIGHT_THREE = `
  . a . @ X
  @ @ @ @ X
  X X X X X`;

describe('the miner of groups', () => {
  const { position, labels } = parse(`
    . a . O X . . O . .
    O O O O X . . O . X
    X X X X X O O O . .
    X X . . X . . . . .`);
  const game = setupNode(position, WHITE);
  addChild(game, moveProperties(position, { colour: WHITE, point: labels.a[0] }));

  it('poses a group as it stood before it was settled, alone with its wall, and once', () => {
    const miner = new GroupMiner();
    const [{ problem, move }, ...others] = [...miner.mine(game), ...miner.mine(game)];
    expect({ move, others }).toEqual({ move: 0, others: [] });
    expect(problem).toMatchObject({ category: 'life-and-death', answers: labels.a, level: 1 });
    expect(makeDiagram(problem.position)).toBe(makeDiagram(parse(STRAIGHT_THREE).position));
  });

  it('poses only what is wanted', () => {
    const goals = (wanted: string) =>
      [...new GroupMiner((goal) => goal === wanted).mine(game)].map(({ problem }) => problem.goal);
    expect([goals('live'), goals('capture')]).toEqual([['live'], []]);
  });

  it('finds a race', () => {
    const race = parse(`
      . . . . . . . . . O .
      . . X O O . m X X O .
      . . X X O O O X O O .
      . . . X X X X O O . .`);
    const record = setupNode(race.position, BLACK);
    addChild(record, moveProperties(race.position, { colour: BLACK, point: race.labels.m[0] }));
    const finds = [...new GroupMiner((goal) => goal === 'capture').mine(record)];
    expect(finds.map(({ problem }) => problem.category)).toEqual(['semeai']);
  });
});

describe('a wall', () => {
  it('is carried down to the second line', () => {
    const { layout, labels } = draw(`
      . . . . . .
      @ @ @ @ . a
      X X X X X X`);
    expect(layout.position.cells[labels.a[0]]).toBe(BLACK);
  });

  it('is mended where a cut would be a double atari', () => {
    const { layout, labels } = draw(`
      . . . . . .
      . . . @ X .
      @ @ @ @ X .
      X @ @ X a .
      X X X b . .`);
    expect([...labels.a, ...labels.b].map((point) => layout.position.cells[point])).toContain(BLACK);
  });
});

describe('sifting', () => {
  const results = (text: string) =>
    questionsIn(draw(text))
      .map((question) => sift(question))
      .map((result) => (typeof result === 'string' ? result : result.goal));

  it('tells a settled group from one with several answers', () => {
    expect(results('. . . . @ X\n@ @ @ @ @ X\nX X X X X X')).toEqual(['fails', 'no need']);
    expect(results('. . @ X\n. . @ X\n@ @ @ X\nX X X X')).toEqual(['no need', 'fails']);
    expect(results('. . . @ X\n. . @ @ X\n@ @ @ X X\nX X X X .')[1]).toBe('live');
    expect(results('. . . @ X\n. . . @ X\n@ @ @ @ X\nX X X X X')[1]).toBe('several answers');
  });

  it('passes a textbook shape, and not one with no room', () => {
    expect(blemishOf(draw(STRAIGHT_THREE))).toBeNull();
    expect(blemishOf(draw('. . @ X\n@ @ @ X\nX X X X'))).toBe('no prize');
  });

  it('passes a few lone stones, and not a chequer of them', () => {
    expect(blemishOf(draw('. @ . @ . X\n@ . @ . @ X\nX X X X X X'))).toBe('scattered');
    expect(blemishOf(draw('. @ . . . . .\n@ . @ @ @ @ X\nX X X X X X X'))).toBeNull();
  });
});

it("a group's level rises with its room, its cuts and its line", () => {
  const level = (text: string) => {
    const diagram = draw(text);
    const line = Object.keys(diagram.labels)
      .sort()
      .map((label) => diagram.labels[label][0]);
    return levelOf(questionsIn(diagram)[0], line, line.slice(0, 1));
  };
  expect(level(STRAIGHT_THREE)).toBe(1);
  expect(
    level(`
      e a d c . .
      . b @ . @ X
      . @ f @ X X
      g @ X X X .
      . X X . . .`),
  ).toBeGreaterThanOrEqual(4);
});
