import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { effectOf, stoneStatus } from '../../../core/commentary/status.ts';

const diagram = (rows: string) => parseDiagram(rows, { width: 13, height: 13 });

const STRAIGHT_THREE = diagram(`
  . a . @ X . .
  O O O O X . .
  X X X X X . b`);

test('a group that hangs on a move has its vital point for both sides, and its chain is not told twice', () => {
  const { position, marked, labels } = STRAIGHT_THREE;
  const { group, chain, lines, stones } = stoneStatus(position, marked[0]);
  expect([group?.state, chain, stones.length]).toEqual(['unsettled', null, 5]);
  expect(lines.map(({ toPlay, line }) => [toPlay, line[0]])).toEqual([
    [BLACK, labels.a[0]],
    [WHITE, labels.a[0]],
  ]);
});

test('a lone stone is too open to read, and still has its chain read', () => {
  const { position, marked } = diagram('....\n....\n....\n...@');
  expect(stoneStatus(position, marked[0])).toMatchObject({
    group: { state: 'open' },
    chain: { attack: { verdict: 'escapes' } },
  });
});

test('a stone in a ladder is answered by the capture alone', () => {
  const { position, marked } = diagram('.....\n.....\n...XX\n..X@.\n..X..');
  expect(stoneStatus(position, marked[0])).toMatchObject({
    group: null,
    chain: { attack: { verdict: 'captures' }, defence: { verdict: 'escapes' } },
  });
});

test('the vital point kills or lives, and another move does neither', () => {
  const { position, labels } = STRAIGHT_THREE;
  expect(effectOf(position, { colour: BLACK, point: labels.a[0] })?.kind).toBe('kills');
  expect(effectOf(position, { colour: WHITE, point: labels.a[0] })?.kind).toBe('saves');
  expect(effectOf(position, { colour: BLACK, point: 0 })).toBeNull();
  expect(effectOf(position, { colour: BLACK, point: labels.b[0] })).toBeNull();
});

test('a lone stone that can get away is not called alive', () => {
  const rows =
    '...OX....\nOOOOX....\nXXXXX....\n.........\n......@..\n.........\n..X......\n.........\n.......O.';
  const { position, marked } = parseDiagram(rows);
  const { group, chain } = stoneStatus(position, marked[0]);
  expect([group?.state === 'alive', chain?.attack.verdict]).toEqual([false, 'escapes']);
});
