import { describe, expect, it } from 'vitest';
import { BLACK, WHITE, type Colour } from '../../../core/board/colour.ts';
import { parseVertex } from '../../../core/board/point.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { readMove } from '../../../core/reader/reader.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import { plant, recordFrom, SETTINGS, type Setting } from './planted.ts';

const FIVE_IN_ATARI = `
  . . . . . . .
  . . X X X . .
  . X @ @ @ X .
  . X @ @ a O O
  . . X X . . .`;

/** Nothing of White's is near, but the stones can run into the open. */
const FIVE_ALONE = `
  . X X . .
  X @ @ X .
  X @ @ X .
  X X @ X .
  . . a . .`;

const THREE_IN_ATARI = `
  . . . . . .
  . X X X . .
  X @ @ @ a O
  . X X X . .`;

const SNAPBACK = `
  . X X X .
  X @ @ @ X
  X @ a b X
  X X O X .
  . . O . .
  . . O . .`;

/** Black nets at `a`, or gives atari at `d` and drives the stones to their friend. */
const NET = `
  . . . . . . .
  X X X X X . .
  X @ @ @ d . .
  X X X b a . .
  . . X . . O .
  . . . . O O .`;

const LADDER = `
  . . . . . .
  . X X X . .
  X @ @ @ a .
  . X X b . .`;

const DOUBLE_ATARI = `
  . . . . .
  . . . X .
  . . X @ .
  . X @ a .`;

const TWO_EYES = `
  a @ b @ X
  @ @ @ @ X
  X X X X X`;

/** With outside liberties, so that it is no capture. */
const THREE_IN_A_ROW = `
  b a . @ . X
  @ @ @ @ . X
  . . . . X X
  X X X X X .`;

function scan(diagram: string, moves: string, first: Colour, setting: Setting) {
  const game = plant(diagram, moves, first, setting);
  const { findings } = scanRecord(game.root);
  return { ...game, findings, marks: findings.map(({ kind, move }) => `${kind} ${move}`) };
}

describe.each(SETTINGS)('on $side lines, $background', (setting) => {
  const marks = (diagram: string, moves: string, first: Colour = BLACK) =>
    scan(diagram, moves, first, setting).marks;
  // Among handicap stones on a small board, two lone stones are lost whoever moves.
  const alone: Setting = { ...setting, background: 'empty' };

  describe.each(Object.entries({ FIVE_IN_ATARI, FIVE_ALONE, THREE_IN_ATARI }))('%s', (_, diagram) => {
    it.each(['*a', '.a', '*'])('are a missed capture in %s', (moves) => {
      expect(marks(diagram, moves)).toEqual(['captureMissed 1']);
    });

    it.each(['*a', '.a'])('are a missed escape in %s', (moves) => {
      expect(marks(diagram, moves, WHITE)).toEqual(['stonesLost 1']);
    });

    it('are a missed capture while their owner only passes', () => {
      expect(marks(diagram, '.-.-a')).toEqual(['captureMissed 1']);
    });

    it.each(['a*', '--', '-a'])('are no miss in %s', (moves) => expect(marks(diagram, moves)).toEqual([]));
  });

  it.each([
    ['utte-gaeshi', SNAPBACK, 'a'],
    ['geta', NET, 'd'],
  ])('a missed %s is found once it is mended', (category, diagram, mend) => {
    const { findings, labels, marked } = scan(diagram, `*${mend}`, BLACK, setting);
    expect(findings).toMatchObject([
      { kind: 'captureMissed', move: 1, stones: marked, problem: { category } },
    ]);
    expect(findings[0].answers).toContain(labels.a[0]);
  });

  it('a snapback that is left to be played cuts the stones off', () => {
    expect(marks(SNAPBACK, '*aba', WHITE)).toEqual(['cutAllowed 1']);
  });

  it('an atari where a net was needed is a missed capture', () => {
    expect(marks(NET, 'db')).toEqual(['captureMissed 1']);
  });

  it('a missed ladder is found', () => expect(marks(LADDER, '.a')).toEqual(['captureMissed 1']));

  it('a missed double atari is posed with both chains', () => {
    const { findings, labels, marked } = scan(DOUBLE_ATARI, '*a', BLACK, alone);
    expect(findings).toMatchObject([{ kind: 'doubleAtariMissed', move: 1, problem: { goal: 'capture' } }]);
    const [{ stones, answers, problem, played }] = findings;
    expect([stones.toSorted((a, b) => a - b), answers[0], problem!.targets.length]).toEqual([
      marked,
      labels.a[0],
      2,
    ]);
    expect(readMove(problem!, played).verdict).toBe('escapes');
  });

  it('a double atari that is allowed is a missed escape', () => {
    const { findings } = scan(DOUBLE_ATARI, '*a', WHITE, alone);
    expect(findings).toMatchObject([{ kind: 'stonesLost', move: 1, colour: WHITE }]);
    expect(findings[0].problem!.targets).toHaveLength(2);
  });

  it('a self-atari is posed for the side that takes the stones', () => {
    const { findings, labels, marked } = scan(TWO_EYES, 'ba', WHITE, setting);
    const line = [labels.b[0], labels.a[0]];
    expect(findings).toMatchObject([
      { kind: 'selfAtari', move: 1, colour: WHITE, answers: [], line, stones: marked },
    ]);
    expect(findings[0].problem).toMatchObject({ toPlay: BLACK, goal: 'capture', line: labels.a });
  });

  it('a group that needs a move is left to die, or its kill is missed', () => {
    for (const [first, kind] of [
      [WHITE, 'leftToDie'],
      [BLACK, 'killMissed'],
    ] as const) {
      const { findings, labels } = scan(THREE_IN_A_ROW, '*a', first, setting);
      expect(findings).toMatchObject([{ kind, move: 1, proved: true, answers: labels.a }]);
      expect(findings[0].problem).toMatchObject({
        goal: first === WHITE ? 'live' : 'kill',
        answers: labels.a,
      });
    }
  });

  it('a group that is answered at the wrong point dies', () => {
    const { findings, labels } = scan(THREE_IN_A_ROW, 'ba', WHITE, setting);
    expect(findings).toMatchObject([{ kind: 'groupDied', move: 1, proved: true, answers: labels.a }]);
  });

  it('a self-atari of stones that were dead anyway is no miss', () => {
    expect(marks(TWO_EYES.replace('a @ b', '@ a b'), 'ba', WHITE)).toEqual([]);
  });

  describe('there is no miss in', () => {
    it('stones that a ladder takes if they run', () => {
      const doomed = LADDER.replace('a', 'X');
      expect([marks(doomed, '*b'), marks(doomed, '*b', WHITE)]).toEqual([[], []]);
    });

    it('stones that can only run into a closed pocket', () => {
      const pocket = `
        X @ @ @ @ a . X
        X X X X X . . X
        . . . . X . . X
        . . . . X X X X`;
      expect([marks(pocket, '*a'), marks(pocket, '*a', WHITE)]).toEqual([[], []]);
    });

    it.each([
      ['one stone', '. X @ a O\n. . X X O'],
      ['two stones', 'X @ @ a O\nX X X X O\n. . . . O'],
    ])('%s on the edge given up for a corner', (_, diagram) => {
      expect([marks(diagram, '*a'), marks(diagram, '*a', WHITE)]).toEqual([[], []]);
    });

    it('an atari that is answered before the stones are taken', () => {
      const other = `
        X @ @ @ @ a O
        X X X X X O O
        X X X X X X O
        X O O O O p O
        X O O O O q O
        X X X X X . O`;
      expect(marks(other, 'pqa')).toEqual([]);
      expect(marks(other, '*a')).toEqual(['captureMissed 1']);
    });

    it('a ko, its threat or the answer', () => {
      const ko = `
        X @ @ @ @ a O .
        X X X X X O O .
        . . . . . . . .
        . X O . . . . .
        X O k O . . . .
        . X O . . . . .`;
      expect([marks(ko, 'ka'), marks(ko, 'k*a')]).toEqual([[], []]);
      expect(marks(ko, '*a')).toEqual(['captureMissed 1']);
    });

    it('saving a larger group', () => {
      const larger = `
        X @ @ @ a O . .
        X X X X O O . .
        O O O O O . . .
        X X X X X O . .
        X X X X s X X .
        O O O O . . . .`;
      expect(marks(larger, 'sa')).toEqual([]);
    });

    it('making two eyes for a larger group', () => {
      const eyes = `
        X . e . X O . . .
        X X X X X O . . .
        O O O O O O . . .
        . X X X X . . . .
        X @ @ @ @ a O . .
        . X X X X . O . .`;
      expect(marks(eyes, 'ea')).toEqual([]);
      expect(marks(eyes, '*a')).toHaveLength(1);
    });
  });
});

it('finds a miss in a game played from the empty board', () => {
  const size = { width: 19, height: 19 };
  const moves = 'C4 D4 C5 D5 D6 E5 E6 E4 F5 F3 D3 G3 F4 Q16 Q4 E3'.split(' ');
  const root = recordFrom(
    emptyPosition(size),
    BLACK,
    moves.map((vertex) => parseVertex(size, vertex)!),
  );
  expect(scanRecord(root).findings).toMatchObject([
    { kind: 'stonesLost', move: 14, colour: WHITE },
    { kind: 'captureMissed', move: 15, colour: BLACK },
  ]);
});
