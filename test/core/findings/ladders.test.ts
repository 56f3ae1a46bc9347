import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { after } from '../../../core/board/rules.ts';
import { readLadder } from '../../../core/reader/ladder.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import type { GameNode } from '../../../core/record/tree.ts';
import { plant, recordFrom, SETTINGS } from './planted.ts';

const ACROSS = `
  . . X .
  . X @ a
  . X . .`;

/** It runs up to the top edge, and ends there. */
const TO_THE_EDGE = `
  . . . .
  . . . .
  . . . .
  . X . .
  . X @ a
  . . X .`;

const marks = (root: GameNode) => scanRecord(root).findings.map(({ kind, move }) => `${kind} ${move}`);

describe.each(SETTINGS)('on $side lines, $background, a ladder', (setting) => {
  describe.each(Object.entries({ ACROSS, TO_THE_EDGE }))('%s', (_, diagram) => {
    const { position, labels, marked } = plant(diagram, '', BLACK, setting);
    const inAtari = after(position, BLACK, labels.a[0]);
    const { path } = readLadder({ position: inAtari, toPlay: WHITE, targets: marked });
    const chased = (moves: number) => recordFrom(position, BLACK, [labels.a[0], ...path.slice(0, moves)]);

    it('is run in vain, to the end or to a resignation', () => {
      for (const moves of [7, 8, path.length]) expect(marks(chased(moves))).toEqual(['vainLadder 2']);
    });

    it('is run in vain from the first move of a record', () => {
      expect(marks(recordFrom(inAtari, WHITE, path))).toEqual(['vainLadder 1']);
    });

    it('is no miss if it is run once', () => expect(marks(chased(2))).toEqual([]));
  });
});

it('a crawl along the edge is a ladder from its fourth step', () => {
  const crawl = (moves: string) =>
    marks(
      plant('X @ a c e g . . .\nX X b d f h . . .', moves, WHITE, { side: 13, background: 'empty' }).root,
    );
  expect([crawl('abcdef'), crawl('abcdefgh')]).toEqual([[], ['vainLadder 1']]);
});
