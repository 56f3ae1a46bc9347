import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { evenOut, placeOf, tellStory, type Telling } from '../../../core/commentary/story.ts';
import type { Finding } from '../../../core/findings/finding.ts';
import { Line } from '../../../core/record/line.ts';
import { mainLine } from '../../../core/record/replay.ts';
import { recordOf } from '../../support/games.ts';

/** Four black stones in the upper left, and sixty passes. */
const line = new Line(mainLine(recordOf(`(;SZ[19]AB[aa:da]${';B[];W[]'.repeat(30)})`)));
const stones = [0, 1, 2, 3];
const named = { colour: BLACK, count: 4, place: 'upperLeft' };
const diesAt = (move: number) => (index: number) =>
  index >= move ? [{ colour: BLACK, stones, isDead: true } as const] : [];
const leadsBy = (leadAt: (move: number) => number) => line.steps.map(({ number }) => leadAt(number));

const mistake = (stake: number): Finding => ({
  ...{ kind: 'groupDied', move: 21, colour: BLACK, stones, stake },
  ...{ played: 5, answers: [6], line: [6], proved: true, question: null },
});

const tell = (changes: Partial<Telling>) =>
  tellStory({
    ...{ line, result: 'W+R', me: BLACK, mistakes: [], deadAt: diesAt(21) },
    leads: leadsBy((move) => (move < 21 ? 2 : -30)),
    ...changes,
  });
const kinds = (changes: Partial<Telling>) => tell(changes).map(({ kind }) => kind);

test('a mistake that lost a close game is the story', () => {
  expect(tell({ mistakes: [mistake(31)] })).toEqual([
    { kind: 'lost', colour: BLACK, way: 'R' },
    { kind: 'standing', colour: BLACK, move: 21, lead: 0 },
    { kind: 'mistake', colour: BLACK, move: 21, points: 31, stones: named, proved: true },
  ]);
});

test('the winner is told of the win, and then what lost it for the other side', () => {
  expect(tell({ me: WHITE, result: 'W+12.5', mistakes: [mistake(31)] })).toMatchObject([
    { kind: 'won', colour: WHITE, way: 12.5 },
    { colour: BLACK },
    { kind: 'mistake', colour: BLACK },
  ]);
});

test.each<[string, Partial<Telling>]>([
  ['the opponent let the stones live', { deadAt: () => [] }],
  ['the player took the lead again', { leads: leadsBy((move) => (move > 39 && move < 50 ? 20 : -5)) }],
  ['the game was lost already', { leads: leadsBy(() => -60) }],
  ['the player was still ahead after it', { leads: leadsBy((move) => (move < 50 ? 80 : -30)) }],
])('a mistake is not blamed where %s', (_, changes) => {
  expect(kinds({ mistakes: [mistake(31)], ...changes }).slice(1)).not.toEqual(['standing', 'mistake']);
});

test('a large mistake in a game that was lost already is told after when it was lost', () => {
  expect(kinds({ mistakes: [mistake(31)], leads: leadsBy(() => -60) })).toEqual([
    'lost',
    'behindFrom',
    'mistake',
  ]);
});

test('with no mistake known, a fall that is never made good is told with the stones that it cost', () => {
  expect(tell({}).at(-1)).toMatchObject({ kind: 'swing', points: 32, stones: named });
  expect(kinds({ deadAt: () => [] })).toEqual(['lost', 'noFight', 'swing']);
});

test('a slow loss, or a narrow one, is no fight', () => {
  const slow = tell({ leads: leadsBy((move) => 10 - move / 2) });
  expect(slow.slice(1)).toMatchObject([{ kind: 'noFight' }, { kind: 'behindFrom', move: 21 }]);
  expect(kinds({ result: 'W+0.5', leads: leadsBy(() => 0) })).toEqual(['lost', 'noFight', 'narrow']);
});

test.each([0, 45])(
  'a player who resigned is not told of a lead of %i that the estimate gives them',
  (lead) => {
    expect(kinds({ leads: leadsBy(() => lead) })).toEqual(['lost', 'unseen']);
  },
);

test('a game that was lost on time while ahead blames no move', () => {
  const story = tell({ result: 'W+T', leads: leadsBy(() => 25), mistakes: [mistake(31)] });
  expect(story).toMatchObject([{ way: 'T' }, { kind: 'final', lead: 25 }]);
});

test('the leads lose their saw and their spikes, and keep their steps and their end', () => {
  expect(evenOut([0, 10, 0, 10, 0, 7])).toEqual([0, 5, 5, 5, 5, 7]);
  expect(evenOut([0, 0, 0, 60, 0, 0, 0, 0, -30, -30, -30, -30])).toEqual([
    0, 0, 0, 0, 0, 0, 0, 0, -15, -30, -30, -30,
  ]);
});

test('stones are placed where most of them are', () => {
  expect([[80], [40], [0, 35, 44]].map((each) => placeOf({ width: 9, height: 9 }, each))).toEqual([
    'lowerRight',
    'centre',
    'right',
  ]);
});
