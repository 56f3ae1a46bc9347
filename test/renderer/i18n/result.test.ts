import { expect, test } from 'vitest';
import { resultIn } from '../../../renderer/i18n/library/result.ts';

const word = resultIn({
  draw: 'draw',
  colours: ['black ', 'white '],
  ways: { R: 'resignation', T: 'time', F: 'forfeit', '': 'wins' },
  margin: (points, andAHalf) => `${points}${andAHalf ? ' and a half' : ''}`,
});

test.each([
  ['B+R', 'black resignation'],
  ['W+', 'white wins'],
  ['W+6.5', 'white 6 and a half'],
  ['B+0.5', 'black 0 and a half'],
  ['B+2.25', 'black 2.25'],
  ['0', 'draw'],
  ['Void', 'Void'],
])('%s is worded as "%s"', (result, words) => expect(word(result)).toBe(words));
