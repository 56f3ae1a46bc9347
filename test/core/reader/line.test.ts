import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allChains } from '../../../core/board/chain.ts';
import { COLOURS, opposite } from '../../../core/board/colour.ts';
import { makeVertex, PASS, type Point } from '../../../core/board/point.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { play } from '../../../core/board/rules.ts';
import { Chase } from '../../../core/reader/chase.ts';
import { captureLine, captureMainLine } from '../../../core/reader/line.ts';
import type { Question } from '../../../core/reader/question.ts';
import { questionAfter, read } from '../../../core/reader/reader.ts';
import { rankedReplies } from '../../../core/reader/replies.ts';
import { solve } from '../../../core/reader/solve.ts';
import { stepsOf } from '../../../core/reader/steps.ts';
import { everyWay, setUp, type Scene } from './lessons/lesson.ts';

const ask = (diagram: string, isEscape = false) => setUp({ size: 9, diagram, isEscape }).question;
const written = ({ position }: Question, line: readonly Point[]) =>
  line.map((move) => makeVertex(position, move)).join(' ');

const NET = `
  . . . . . . .
  . . O . . . .
  . O O X X . .
  . . X @ . . O
  . . X . . . .
  . . . . . . .
  . . . O . . O`;

const SNAPBACK = `
  . . O O .
  @ @ X O .
  X X X O .`;

describe('the main line', () => {
  it('has the defender try both ways out of a net', () => {
    const question = ask(NET);
    expect(written(question, captureMainLine(question))).toMatch(/^E5 (E6 F6 D5 D4|D5 D4 E6 F6)$/);
  });

  it('has the defender take a throw-in', () => {
    const question = ask(SNAPBACK);
    expect(written(question, captureMainLine(question))).toBe('B9 A9 B9');
  });

  it('goes on from the middle of a fight, with the defender to play', () => {
    const start = ask(SNAPBACK);
    expect(written(start, captureMainLine(questionAfter(start, 1)!))).toBe('A9 B9');
  });

  it('follows a broken ladder to the stone that breaks it', () => {
    const { question } = setUp({ size: 13, at: [4, 4], diagram: '.XX...\nX@....\n......\n......\n....O.' });
    const steps = stepsOf(question, captureMainLine(question));
    expect(written(question, captureMainLine(question))).toMatch(/^F7 G8 H8 G7 G6 H7 J7 H6 /);
    expect(steps.at(-1)?.outcome?.liberties.length).toBeGreaterThan(2);
  });

  it('names an escape after the capture that it prevents', () => {
    const question = ask(SNAPBACK, true);
    const { verdict, category, line, moves } = solve(question);
    expect({ verdict, category, first: written(question, [line[0]]) }).toEqual({
      verdict: 'escapes',
      category: 'utte-gaeshi',
      first: 'B9',
    });
    expect(moves[0]).toBe(line[0]);
  });

  it('shows how a hopeless chain is taken, and lists no move for it', () => {
    const question = ask('. @ @ . X\nX X X X X', true);
    const { verdict, moves, line } = solve(question);
    expect({ verdict, moves }).toEqual({ verdict: 'captures', moves: [] });
    expect(stepsOf(question, line).at(-1)?.outcome).toBeNull();
  });

  it('takes the target off the board, by the rules, in random positions', () => {
    let captures = 0;
    const games = fc.array(fc.nat(48), { minLength: 14, maxLength: 36 });
    fc.assert(
      fc.property(games, (points) => {
        const position = points.reduce(
          (now, point, i) => {
            const played = play(now, COLOURS[i % 2], point);
            return played.legal ? played.position : now;
          },
          emptyPosition({ width: 7, height: 7 }),
        );
        for (const { colour, stones } of allChains(position)
          .filter(({ liberties }) => liberties.length <= 2)
          .slice(0, 3)) {
          const question = { position, toPlay: opposite(colour), targets: [stones[0]] };
          if (read(question, 'quick').verdict !== 'captures') continue;
          captures++;
          const line = captureLine(question, 'quick');
          const steps = stepsOf(question, line);
          expect(steps).toHaveLength(line.length);
          expect(steps.at(-1)?.outcome).toBeNull();
        }
      }),
      { numRuns: 80 },
    );
    expect(captures).toBeGreaterThan(50);
  });
});

describe('the ranked replies', () => {
  it('score two equal pushes alike', () => {
    const start = ask(NET);
    const [first, second] = rankedReplies(questionAfter(start, captureMainLine(start)[0])!);
    expect([first, second].map(({ move }) => written(start, [move])).sort()).toEqual(['D5', 'E6']);
    expect(first.score).toBe(second.score);
  });

  it('save the larger of two targets in atari', () => {
    const scene = {
      size: 13,
      at: [3, 3],
      diagram: '. X X . .\nX @ @ d .\n. X a . .\n. X @ . .\n. . X . .',
    } satisfies Scene;
    for (const { question, at } of everyWay(scene)) {
      const [first, second] = rankedReplies(questionAfter(question, at('a'))!);
      expect(first.move).toBe(at('d'));
      expect(first.score).toBeGreaterThan(second.score);
    }
  });

  it('wait, rather than fill the last liberties', () => {
    expect(rankedReplies(ask('. @ @ . X\nX X X X X', true))[0].move).toBe(PASS);
  });

  it('leave the attacker no try against a chain that is away', () => {
    expect(rankedReplies(ask('. . . .\n. @ @ .\n. X X .'))).toEqual([]);
  });
});

describe('a chase of two targets', () => {
  it('finds the double atari, though each other atari starts a long ladder that fails', () => {
    const diagram = `
      . . . . . . . . . . . . . . . . . . .
      . O . . . . . . . . . . . . . . . O .
      ${'. '.repeat(19).concat('\n').repeat(6)}. . . . . . . . X O . . . . . . . . .
      . . . . . . . . @ X X . . . . . . . .
      . . . . . . . . a @ . . . . . . . . .
      . . . . . . . . . X O . . . . . . . .
      ${'. '.repeat(19).concat('\n').repeat(4)}. . O O O . . . . . . . . . . O O . .`;
    for (const { question, at } of everyWay({ size: 19, diagram }))
      expect(new Chase(question).attacks(0)[0]).toEqual({ move: at('a'), cost: 3 });
  });
});
