import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allChains } from '../../../core/board/chain.ts';
import { BLACK, EMPTY, opposite, WHITE, type Cell } from '../../../core/board/colour.ts';
import { makeDiagram, parseDiagram } from '../../../core/board/diagram.ts';
import { PASS } from '../../../core/board/point.ts';
import { legalMoves } from '../../../core/board/rules.ts';
import { goalOf, type Question } from '../../../core/reader/question.ts';
import { questionAfter, read, readMove, readWithin, workingMoves } from '../../../core/reader/reader.ts';
import { Search } from '../../../core/reader/capture/search.ts';
import { pick, seededRandom } from '../../../core/random.ts';
import { Exhaustive } from './exhaustive.ts';
import { everyWay, randomQuestions } from './questions.ts';

const draw = ({ position, targets, toPlay }: Question) =>
  `${toPlay === BLACK ? 'X' : 'O'} to play\n${makeDiagram(position, { marked: targets })}`;

/** Each `?` is filled at random, and is all that can be played on: Black's wall has two eyes. */
const LAYOUTS = {
  'a 3×3 board, from the corner': '@ ? ? \n ? ? ? \n ? ? ?',
  'a 4×2 board': '? @ ? ? \n ? ? ? ?',
  'an enclosed corner': `
    ? ? ? ? X .
    ? @ O ? X X
    ? ? X X X .
    X X X X X X`,
  'an enclosed side, with room for two eyes or a seki': `
    X ? ? ? ? ? ? X .
    X ? O @ O O ? X X
    X X X X X X X X .`,
};
const NO_HORIZON = { allowance: 80, nodes: 1_000_000 };

describe.each(Object.entries(LAYOUTS))('against an exhaustive search on %s', (_, layout) => {
  const { position: frame, marked: targets, labels } = parseDiagram(layout);
  const free = labels['?'];
  const oracle = new Exhaustive(frame.width, frame.height, targets[0], free);

  it('proves every capture, and misses only what lies beyond the horizon', () => {
    const cell = fc.constantFrom<Cell>(EMPTY, EMPTY, EMPTY, BLACK, WHITE);
    const filling = fc.array(cell, { minLength: free.length, maxLength: free.length });
    const seen = { captures: 0, ko: 0, escapes: 0, unknown: 0, beyond: 0 };
    const check = fc.property(filling, fc.constantFrom(BLACK, WHITE), (stones, toPlay) => {
      const cells = frame.cells.map((fixed, point) => stones[free.indexOf(point)] ?? fixed);
      const question: Question = { position: { ...frame, cells }, toPlay, targets };
      fc.pre(allChains(question.position).every((chain) => chain.liberties.length > 0));
      const isCaptured = (threats: number) => oracle.captures({ cells, toPlay, ko: -1, threats });
      const { verdict } = read(question);
      seen[verdict]++;
      if (verdict === 'captures') expect(isCaptured(-1), draw(question)).toBe(true);
      if (verdict === 'escapes' && isCaptured(0)) {
        seen.beyond++;
        expect(readWithin(question, NO_HORIZON).verdict, draw(question)).not.toBe('escapes');
      }
    });
    fc.assert(check, { numRuns: 150, seed: 1 });
    expect(seen.captures).toBeGreaterThan(10);
    expect(seen.escapes).toBeGreaterThan(5);
    expect(seen.beyond + seen.unknown).toBeLessThan(seen.escapes / 10);
  });
});

/** Small enough to read every filling, and cramped enough to be full of kos. */
const KO_LAYOUTS = {
  'six points in the corner': `
    ? ? ? O X .
    ? ? ? O X X
    @ O O O X .
    X X X X X X`,
  'a gap between two living groups': `
    . O ? @ ? ? X .
    O O O ? ? ? X X
    . O O O X X X .`,
};

describe.each(Object.entries(KO_LAYOUTS))('against an exhaustive search of the kos in %s', (_, layout) => {
  const { position: frame, marked: targets, labels } = parseDiagram(layout);
  const free = labels['?'];
  const oracle = new Exhaustive(frame.width, frame.height, targets[0], free);
  const questions = Array.from({ length: 3 ** free.length }, (_, filling) => {
    const stones = free.map((_, i) => ([EMPTY, BLACK, WHITE] as const)[Math.floor(filling / 3 ** i) % 3]);
    return { ...frame, cells: frame.cells.map((fixed, point) => stones[free.indexOf(point)] ?? fixed) };
  })
    .filter((position) => allChains(position).every((chain) => chain.liberties.length > 0))
    .flatMap((position) =>
      ([BLACK, WHITE] as const).map((toPlay): Question => ({ position, toPlay, targets })),
    );
  const isCaptured = ({ position, toPlay }: Question, threats: number) =>
    oracle.captures({ cells: position.cells, toPlay, ko: position.ko?.point ?? -1, threats });
  const truthOf = (question: Question) =>
    isCaptured(question, -4) ? 'captures' : isCaptured(question, 4) ? 'ko' : 'escapes';

  it('says ko just where the threats decide, knows whom it favours, and names a move that keeps it', () => {
    let kos = 0;
    for (const question of questions) {
      const { verdict, move, isKoFavourable } = read(question);
      expect(verdict, draw(question)).toBe(truthOf(question));
      if (verdict !== 'ko') continue;
      kos++;
      const isAttacking = goalOf(question) === 'capture';
      expect(isKoFavourable, draw(question)).toBe(isCaptured(question, 0) === isAttacking);
      const next = questionAfter(question, move!);
      if (next) expect(truthOf(next), draw(next)).toBe('ko');
    }
    expect(kos).toBeGreaterThan(10);
  });
});

describe('on random positions', () => {
  const questions = randomQuestions(120);
  const captures = questions.filter(
    (each) => goalOf(each) === 'capture' && read(each, 'quick').verdict === 'captures',
  );

  it('holds a capture against every legal reply', () => {
    expect(captures.length).toBeGreaterThan(15);
    for (const question of captures) {
      const next = questionAfter(question, read(question, 'quick').move!);
      for (const reply of next ? [PASS, ...legalMoves(next.position, next.toPlay)] : []) {
        expect(readMove(next!, reply).verdict, `${draw(next!)}\nreply ${reply}`).toBe('captures');
      }
    }
  });

  it('takes the target off the board, whatever the defender plays', () => {
    const random = seededRandom(7);
    for (const start of captures) {
      let question: Question | null = start;
      for (let turn = 0; question; turn++) {
        const { verdict, move } = read(question);
        expect({ verdict, isLong: turn > 60 }, draw(question)).toEqual({
          verdict: 'captures',
          isLong: false,
        });
        question = questionAfter(
          question,
          move ?? pick([PASS, ...legalMoves(question.position, question.toPlay)], random),
        );
      }
    }
  });

  it('reads the same in all sixteen orientations, even as the nodes run out', () => {
    for (const question of questions.slice(0, 40)) {
      const readings = everyWay(question).map((way) =>
        readWithin(way.question, { allowance: 4, nodes: 200 }),
      );
      expect(new Set(readings.map(({ verdict, nodes }) => `${verdict} ${nodes}`)).size, draw(question)).toBe(
        1,
      );
    }
  });

  it('does not depend on earlier questions', () => {
    const glance = (question: Question) => readWithin(question, { allowance: 4, nodes: 300 });
    expect(questions.toReversed().map(glance)).toEqual(questions.map(glance).toReversed());
  });

  it('leaves the board as it found it, whether or not the nodes run out', () => {
    const search = new Search();
    const { grid } = search.fight;
    const snapshot = () =>
      [grid.cells, grid.liberties, grid.chains, [grid.ply, grid.hashLow]].map((part) => part.join());
    for (const question of questions.slice(0, 40)) {
      search.read(question, { allowance: 4, nodes: 0 });
      const before = snapshot();
      search.read(question, { allowance: 4, nodes: 100 });
      expect(snapshot()).toEqual(before);
    }
  });

  it('lists as working just the moves that work when each is judged alone', () => {
    const plain = captures.filter((question) => read(question).nodes < 60).slice(0, 5);
    const threatened = plain.map((question) => ({ ...question, toPlay: opposite(question.toPlay) }));
    for (const question of [...plain, ...threatened]) {
      const success = goalOf(question) === 'capture' ? 'captures' : 'escapes';
      const works = (move: number) => readMove(question, move, 'quick').verdict === success;
      expect(workingMoves(question, 'quick'), draw(question)).toEqual(
        legalMoves(question.position, question.toPlay).filter(works),
      );
    }
  });
});
