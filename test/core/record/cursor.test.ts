import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import {
  changeVariation,
  cursorAt,
  endTrial,
  goTo,
  isInTrial,
  pathOf,
  tryMove,
  type Cursor,
} from '../../../core/record/cursor.ts';
import { makeSgf } from '../../../core/record/sgf.ts';
import { rootOf } from './trees.ts';

const GAME = '(;SZ[5];B[aa](;W[bb];B[cc];W[dd])(;W[cb];B[dc])(;W[db]))';
const at = (index: number) => goTo(cursorAt([rootOf(GAME)]), index);
const movesOf = (cursor: Cursor) =>
  pathOf(cursor)
    .flatMap(({ properties }) => properties.B ?? properties.W ?? [])
    .join(' ');

describe('the cursor', () => {
  it('stops at both ends', () => {
    expect([at(-3).index, at(99).index]).toEqual([0, 4]);
  });

  it('changes variation at the latest fork, as deep as the other line allows', () => {
    const second = changeVariation(at(3), 1);
    const third = changeVariation(second, 1);
    expect([second, third].map(movesOf)).toEqual(['aa cb dc', 'aa db']);
    expect(changeVariation(third, 1)).toBe(third);
    expect(movesOf(changeVariation(second, -1))).toBe('aa bb cc');
  });

  it('enters the next variation from the fork itself', () => {
    expect(movesOf(changeVariation(at(1), 1))).toBe('aa cb');
  });

  it('stays on a variation after stepping back out of it', () => {
    expect(movesOf(goTo(goTo(changeVariation(at(2), 1), 0), 99))).toBe('aa cb dc');
  });

  it('follows a move that the record has', () => {
    const cursor = tryMove(at(1), { colour: WHITE, point: 7 });
    expect([cursor.trial, movesOf(goTo(cursor, 99))]).toEqual([null, 'aa cb dc']);
  });
});

describe('a trial', () => {
  const start = at(1);
  const tried = tryMove(tryMove(start, { colour: WHITE, point: 24 }), { colour: BLACK, point: 23 });

  it('leaves the record as it was', () => {
    expect([movesOf(tried), isInTrial(tried)]).toEqual(['aa ee de', true]);
    expect(makeSgf([tried.line.nodes[0]])).toBe(makeSgf([rootOf(GAME)]));
    expect(endTrial(tried)).toEqual(start);
  });

  it('lasts back to its start, and no further', () => {
    expect(movesOf(goTo(goTo(tried, 1), 99))).toBe('aa ee de');
    expect(movesOf(goTo(goTo(tried, 0), 99))).toBe('aa bb cc dd');
  });

  it('loses its tail to another move', () => {
    expect(movesOf(goTo(tryMove(goTo(tried, 2), { colour: BLACK, point: 4 }), 99))).toBe('aa ee ea');
  });

  it('ends when the move of the game is played at its start', () => {
    expect(tryMove(goTo(tried, 1), { colour: WHITE, point: 6 }).trial).toBeNull();
  });
});
