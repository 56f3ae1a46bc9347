import fc from 'fast-check';
import { Rating } from 'ts-fsrs';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import {
  dealAtLevel,
  dealCause,
  dealDue,
  dealMine,
  dealPractice,
  type Candidate,
} from '../../../core/study/deal.ts';
import { rushLevel } from '../../../core/study/sets.ts';
import { reviewCard } from '../../../core/study/schedule.ts';
import { dealToday, EMPTY_MIX, planToday, mixSize } from '../../../core/study/today.ts';

const DAY = 100;
const missed = reviewCard(null, Rating.Again, DAY - 1);
const known = reviewCard(null, Rating.Easy, DAY - 1);

const some = (id: string, count: number, changes: Partial<Candidate> = {}): Candidate[] =>
  Array.from({ length: count }, (_, i) => ({
    id: id + i,
    category: 'geta',
    level: 1,
    mine: false,
    own: changes.mine ?? false,
    card: null,
    ...changes,
  }));

const tableOf = (...candidates: Candidate[][]) => ({
  candidates: candidates.flat(),
  skills: {},
  weaknesses: { inGames: null, inDrills: null },
  feeds: [] as string[][],
  day: DAY,
  random: seededRandom(1),
});

const waiting = (due: number, mine: number, fresh: number) =>
  tableOf(some('d', due, { card: missed }), some('m', mine, { mine: true }), some('n', fresh));

function playToday(table: ReturnType<typeof waiting>, amount: number) {
  let done = EMPTY_MIX;
  let order = '';
  for (let dealt; (dealt = dealToday(table, done, planToday(table, done, amount)));) {
    const reason = dealt.card ? 'due' : dealt.mine ? 'mine' : 'new';
    table.candidates[table.candidates.indexOf(dealt)] = { ...dealt, card: known };
    done = { ...done, [reason]: done[reason] + 1 };
    order += dealt.id[0];
  }
  return { done, order };
}

describe('Today', () => {
  test.each([
    ['a first day', [0, 0, 99], { due: 0, mine: 0, new: 20 }],
    ['an ordinary day', [10, 99, 99], { due: 10, mine: 4, new: 6 }],
    ['a heavy day', [30, 99, 99], { due: 15, mine: 2, new: 3 }],
    ['a day after a month away', [300, 99, 99], { due: 20, mine: 0, new: 0 }],
    ['a day when the pack is used up', [3, 99, 0], { due: 3, mine: 17, new: 0 }],
    ['a day with little left', [3, 1, 2], { due: 3, mine: 1, new: 2 }],
  ])('plans %s', (_, [due, mine, fresh], plan) => {
    expect(planToday(waiting(due, mine, fresh), EMPTY_MIX, 20)).toEqual(plan);
  });

  test('deals exactly what it announced, and never more than the daily amount', () => {
    const count = fc.integer({ min: 0, max: 50 });
    fc.assert(
      fc.property(count, count, count, fc.integer({ min: 1, max: 30 }), (due, mine, fresh, amount) => {
        const table = waiting(due, mine, fresh);
        const plan = planToday(table, EMPTY_MIX, amount);
        expect(playToday(table, amount).done).toEqual(plan);
        expect(mixSize(plan)).toBe(Math.min(amount, due + mine + fresh));
      }),
    );
  });

  test('interleaves reviews, own misses and new problems', () => {
    expect(playToday(waiting(5, 9, 9), 10).order).toBe('dnmddndmnd');
  });

  test("leaves other players' misses out", () => {
    expect(planToday(tableOf(some('o', 9, { mine: true, own: false })), EMPTY_MIX, 20)).toEqual(EMPTY_MIX);
  });

  test('is over when the daily amount is lowered below what was done', () => {
    expect(planToday(waiting(9, 9, 9), { due: 8, mine: 0, new: 4 }, 10)).toEqual(EMPTY_MIX);
  });

  test('reviews a problem with no capture to name, but never brings one in', () => {
    const table = tableOf(some('a', 5, { category: null }), some('b', 1, { category: null, card: missed }));
    expect(planToday(table, EMPTY_MIX, 20)).toEqual({ due: 1, mine: 0, new: 0 });
  });
});

describe('books in Today', () => {
  const book = some('b', 9, { imported: true, category: null, level: 5 });

  test('one that is switched off brings nothing in, whatever its problems are', () => {
    const table = tableOf(book, some('c', 9, { imported: true }));
    expect(planToday(table, EMPTY_MIX, 20)).toEqual(EMPTY_MIX);
  });

  test('one that is switched on gives every other new problem, in its own order', () => {
    const table = { ...tableOf(book, some('n', 9)), feeds: [['b7', 'b2', 'b5', 'b0']] };
    expect(playToday(table, 6).order).toBe('bnbnbn');
    expect(table.candidates.filter(({ card, imported }) => card && imported).map(({ id }) => id)).toEqual([
      'b2',
      'b5',
      'b7',
    ]);
  });

  test('and all of them once the pack is used up', () => {
    expect(playToday({ ...tableOf(book, some('n', 1)), feeds: [['b0', 'b1', 'b2']] }, 9).order).toBe('bnbb');
  });
});

describe('the other sets', () => {
  test('a miss is reviewed before a problem that is merely fading', () => {
    const fading = reviewCard(null, Rating.Good, 0);
    expect(dealDue(tableOf(some('f', 9, { card: fading }), some('m', 1, { card: missed })))!.id).toBe('m0');
  });

  test('practice keeps to its category and level, and goes on when all has been seen', () => {
    const table = tableOf(
      some('easy', 9),
      some('ladder', 9, { category: 'shicho', level: 2 }),
      some('own', 9, { level: 2, mine: true }),
      some('net', 1, { level: 2, card: known }),
    );
    expect(dealPractice(table, { category: 'geta', level: 2 })!.id).toBe('net0');
    expect(dealPractice(table, { category: 'geta', level: 3 })).toBeNull();
  });

  test("the student's own misses come in the order of what was at stake", () => {
    expect(
      dealMine(
        tableOf(
          some('pack', 9),
          some('seen', 1, { mine: true, card: known }),
          some('own', 9, { mine: true }),
        ),
      )!.id,
    ).toBe('own0');
  });

  test('Rush climbs a level every four problems, as far as the problems go', () => {
    const table = tableOf(...([1, 2, 3] as const).map((level) => some(`${level}-`, 3, { level })));
    expect([0, 3, 4, 8, 99].map((solved) => dealAtLevel(table, rushLevel(solved))!.level)).toEqual([
      1, 1, 2, 3, 3,
    ]);
  });
});

test('a cause is trained by its own mistakes, and then by problems of their kind', () => {
  const others = [
    some('kill', 1, { mine: true, cause: 'kills' }),
    some('net', 1),
    some('ladder', 1, { category: 'shicho' }),
  ];
  const own = (card: Candidate['card']) => some('own', 1, { mine: true, cause: 'ladders', card });
  expect(dealCause(tableOf(...others, own(null)), 'ladders')?.id).toBe('own0');
  expect(dealCause(tableOf(...others, own(known)), 'ladders')?.id).toBe('ladder0');
});
