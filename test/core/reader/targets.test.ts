import { describe, expect, it } from 'vitest';
import { BLACK, opposite, WHITE } from '../../../core/board/colour.ts';
import { allChains } from '../../../core/board/chain.ts';
import { parseVertex, PASS } from '../../../core/board/point.ts';
import { emptyPosition, withCells } from '../../../core/board/position.ts';
import { isLegal } from '../../../core/board/rules.ts';
import type { Question } from '../../../core/reader/question.ts';
import { read, readMove, workingMoves } from '../../../core/reader/reader.ts';
import { everyWay, randomQuestions } from './questions.ts';

function setUp(side: number, black: string, white: string, targets: string) {
  const empty = emptyPosition({ width: side, height: side });
  const points = (vertices: string) => vertices.split(' ').map((vertex) => parseVertex(empty, vertex)!);
  const position = withCells(withCells(empty, points(black), BLACK), points(white), WHITE);
  return { question: { position, toPlay: BLACK, targets: points(targets) } satisfies Question, points };
}

const singles = (question: Question) =>
  question.targets.map((target) => ({ ...question, targets: [target] }));

describe('with several targets', () => {
  it.each([
    [setUp(9, 'C7 C6 C5 D5 E4', 'D4 D6 E5', 'D6 E5'), 'F5 F6'],
    [
      setUp(19, 'G18 D17 H17 J17 D16 K16 D15 J15 K15', 'G17 K17 L17 H16 J16 L15', 'H16 G17'),
      'F17 F16 G15 H15',
    ],
  ])('a move that nets one of them works (%#)', ({ question, points }, moves) => {
    for (const { question: turned, turn } of everyWay(question).slice(5, 6)) {
      for (const move of points(moves)) expect(readMove(turned, turn(move)).verdict).toBe('captures');
    }
  });

  const questions = randomQuestions(24, 5).flatMap(({ position, targets: [target] }) => {
    const colour = position.cells[target] === BLACK ? BLACK : WHITE;
    const chains = allChains(position).filter((chain) => chain.colour === colour);
    const own = chains.find(({ stones }) => stones.includes(target))!;
    const other = chains.find((chain) => chain !== own && [2, 3].includes(chain.liberties.length));
    if (!other) return [];
    const moves = [PASS, ...own.liberties, ...other.liberties];
    return [{ attack: { position, toPlay: opposite(colour), targets: [target, other.stones[0]] }, moves }];
  });

  it('an attack that takes one alone takes one of them, and a defence that saves all saves each', () => {
    const taken = { attacks: 0, defences: 0 };
    for (const { attack, moves } of questions) {
      for (const question of [attack, { ...attack, toPlay: opposite(attack.toPlay) }]) {
        for (const move of moves.filter((each) => isLegal(question.position, question.toPlay, each))) {
          const alone = singles(question).map((single) => readMove(single, move, 'quick').verdict);
          if (alone.every((verdict) => verdict === 'escapes')) continue;
          const { verdict } = readMove(question, move, 'quick');
          expect(verdict).not.toBe('escapes');
          if (!alone.includes('captures')) continue;
          expect(verdict).toBe('captures');
          taken[question === attack ? 'attacks' : 'defences']++;
        }
      }
    }
    expect(Math.min(taken.attacks, taken.defences)).toBeGreaterThan(20);
  });

  it('the lists of working moves agree with those for each alone', () => {
    const plain = questions.filter(({ attack }) => read(attack, 'quick').nodes < 100).slice(0, 4);
    expect(plain).toHaveLength(4);
    for (const { attack } of plain) {
      const defence = { ...attack, toPlay: opposite(attack.toPlay) };
      const list = (question: Question) => workingMoves(question, 'quick');
      expect(list(attack)).toEqual(expect.arrayContaining(singles(attack).flatMap(list)));
      for (const single of singles(defence))
        expect(list(single)).toEqual(expect.arrayContaining(list(defence)));
    }
  });
});
