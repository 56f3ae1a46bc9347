import { expect, test } from 'vitest';
import { sharedName } from '../../../electron/backend/files/walk.ts';

test.each([
  [['/go/Tesuji/1.sgf', '/go/Tesuji/2.sgf'], 'Tesuji'],
  [['week-easy-10.sgf', 'week-easy-9.sgf'], 'week-easy'],
  [['week-easy-10.sgf', 'week-hard-9.sgf'], 'week'],
  [['100.sgf', '9.sgf', '10.sgf'], '9–100'],
  [['book.sgf', 'games.zip'], null],
])('%j are called %s', (paths, name) => expect(sharedName(paths)).toBe(name));
