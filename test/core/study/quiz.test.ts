import { describe, expect, test } from 'vitest';
import { adjacentChains, allChains, chainAt } from '../../../core/board/chain.ts';
import { BLACK, opposite, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { neighbours } from '../../../core/board/point.ts';
import type { Position } from '../../../core/board/position.ts';
import { legalMoves, play } from '../../../core/board/rules.ts';
import { pick, seededRandom, shuffled } from '../../../core/random.ts';
import { CROSSCUT, firstCaptureMove, type Opponent } from '../../../core/study/first-capture.ts';
import { judgeNotice, makeNoticeQuiz } from '../../../core/study/quiz/notice.ts';
import { makeLadderQuiz, makeLifeQuiz } from '../../../core/study/quiz/status.ts';
import SAMPLES from '../../../db/library/samples.json';
import { bundledProblems } from '../../../db/pack/index.ts';

/** Spread out, as the backend's are. */
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed * 7919);
const countOf = (answers: string[], answer: string) => answers.filter((each) => each === answer).length;

/** A ladder read by the rules alone, with the attacker to play. */
function ladderTakes(position: Position, target: number): boolean {
  const { colour, liberties } = chainAt(position, target)!;
  return (
    liberties.length <= 2 &&
    liberties.some((atari) => {
      const attacked = play(position, opposite(colour), atari);
      if (!attacked.legal) return false;
      const chain = chainAt(attacked.position, target);
      if (!chain) return true;
      const prey = adjacentChains(attacked.position, chain).filter((each) => each.liberties.length === 1);
      return (
        chain.liberties.length === 1 &&
        [chain, ...prey].every(({ liberties: [way] }) => {
          const run = play(attacked.position, colour, way);
          return !run.legal || ladderTakes(run.position, target);
        })
      );
    })
  );
}

test('ladders work and fail about equally often, as the rules alone say that they do', () => {
  const ladders = bundledProblems().filter(
    ({ category, targets }) => category === 'shicho' && targets.length === 1,
  );
  const quizzes = seeds(40).map((seed) =>
    makeLadderQuiz({ problems: shuffled(ladders, seededRandom(seed)), seed })!,
  );
  for (const { position, targets, answer } of quizzes)
    expect(ladderTakes(position, targets[0])).toBe(answer === 'works');
  expect(
    Math.abs(
      countOf(
        quizzes.map(({ answer }) => answer),
        'works',
      ) - 20,
    ),
  ).toBeLessThan(8);
});

test('a group is alive, dead or unsettled by what was played in its eye space', () => {
  // With the middle of three points empty it is unsettled; whoever has played there has won.
  const { position, marked } = parseDiagram(`
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . X X X X X X X .
    . X @ @ @ @ @ X .
    . X @ . . . @ X .
    . X @ @ @ @ @ X .`);
  const problems = Array(30).fill({ id: 'three', position, toPlay: BLACK, targets: marked.slice(0, 1) });
  const quizzes = seeds(24).flatMap((seed) => makeLifeQuiz({ problems, seed }) ?? []);
  expect(new Set(quizzes.map(({ answer }) => answer))).toContain('unsettled');
  for (const quiz of quizzes) {
    const group = chainAt(quiz.position, quiz.targets[0])!;
    const eyes = group.liberties.filter((point) =>
      neighbours(position, point).every((each) => quiz.position.cells[each] === group.colour),
    );
    if (quiz.answer === 'unsettled') expect(new Set(quiz.proofs.map(({ line }) => line[0])).size).toBe(1);
    expect(eyes.length === 2).toBe(quiz.answer === 'alive');
  }
});

describe('noticing', () => {
  const games = SAMPLES.map((sgf, index) => ({ game: index + 1, sgf }));

  test('has boards with something and with nothing, and accepts its own answer', () => {
    const quizzes = seeds(6).map((seed) =>
      makeNoticeQuiz({ games: shuffled(games, seededRandom(seed)), seed })!,
    );
    expect(new Set(quizzes.map(({ fights }) => fights.length > 0))).toEqual(new Set([true, false]));
    for (const quiz of quizzes)
      for (const { line } of quiz.fights)
        expect(judgeNotice({ ...quiz, move: line[0] }).standing).toBe('right');
  });

  test('accepts a capture that it had not listed, and no move elsewhere', () => {
    const { position, labels } = parseDiagram(`
      . . . . . . . . .
      . . X X . . . . .
      . X O O a . . . .
      . . X X . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . b . .
      . . . . . . . . .
      . . . . . . . . .`);
    const judge = (move: number) => judgeNotice({ position, toPlay: BLACK, fights: [], move });
    expect(judge(labels.a[0]).standing).toBe('right');
    expect(judge(labels.b[0]).standing).toBe('wrong');
  });
});

describe('first-capture Go', () => {
  type Player = Opponent | 'random';

  function winner(black: Player, white: Player, seed: number): Colour {
    const random = seededRandom(seed);
    let position = CROSSCUT;
    for (let toPlay: Colour = BLACK; ; toPlay = opposite(toPlay)) {
      const opponent = toPlay === BLACK ? black : white;
      const move =
        opponent === 'random'
          ? pick(legalMoves(position, toPlay), random)
          : firstCaptureMove({ position, toPlay, opponent, seed: seed++ });
      if (move === null) return opposite(toPlay);
      const played = play(position, toPlay, move);
      if (!played.legal) throw new Error('An illegal move');
      const canTake = allChains(position).some(
        ({ colour, liberties }) => colour !== toPlay && liberties.length === 1,
      );
      if (opponent !== 'random') expect(played.captured.length > 0).toBe(canTake);
      if (played.captured.length > 0) return toPlay;
      position = played.position;
    }
  }

  test('the gentle opponent beats random moves, and the one that reads beats it', () => {
    const wins = (black: Player, white: Player) =>
      seeds(6).filter((seed) => winner(black, white, seed) !== BLACK).length;
    expect(wins('random', 'gentle')).toBeGreaterThanOrEqual(5);
    expect(wins('gentle', 'reading')).toBeGreaterThanOrEqual(4);
  });
});
