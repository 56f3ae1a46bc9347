import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { turnPoint, type Symmetry } from '../../../core/board/symmetry.ts';
import { readMove } from '../../../core/reader/reader.ts';
import { estimateMistake } from '../../../core/findings/prove.ts';
import { scanRecord } from '../../../core/findings/scan.ts';
import { turnsOf } from '../../../core/findings/turns.ts';
import { sizeOf } from '../../../core/record/replay.ts';
import { randomGame, recordOf, turned } from '../../support/games.ts';
import { ATARI, gameFrom, missedCapture } from './games.ts';

const found = (...game: Parameters<typeof gameFrom>) => scanRecord(gameFrom(...game)).findings;
const marks = (...game: Parameters<typeof gameFrom>) =>
  found(...game).map(({ kind, move }) => `${kind} ${move}`);

/** The diagram with some of its rows, counted from 0, drawn again. */
const redrawn = (diagram: string, rows: Record<number, string>) =>
  diagram
    .trim()
    .split('\n')
    .map((row, y) => rows[y] ?? row)
    .join('\n');

describe('five stones in atari', () => {
  const { labels, marked, position } = parseDiagram(ATARI);

  it('are a missed capture if they get away, posed on the real board', () => {
    const [finding, ...others] = found(ATARI, 'ba');
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      kind: 'captureMissed',
      move: 1,
      colour: BLACK,
      played: labels.b[0],
      answers: labels.a,
      stones: marked,
    });
    expect(finding.problem).toMatchObject({ position, toPlay: BLACK, goal: 'capture', answers: labels.a });
    expect(readMove(finding.problem!, finding.played).verdict).toBe('escapes');
  });

  it('are a missed capture if they are left able to', () =>
    expect(marks(ATARI, 'b')).toEqual(['captureMissed 1']));

  it('are a missed escape if they are taken', () =>
    expect(marks(ATARI, 'ca', WHITE)).toEqual(['stonesLost 1']));

  it('are no miss if they are taken or saved at once', () => {
    expect([marks(ATARI, 'ac'), marks(ATARI, 'ab', WHITE)]).toEqual([[], []]);
  });

  it('get one mark for each player however long they stand', () => {
    const kinds = found(ATARI, 'bcdgehfa').map(({ kind }) => kind);
    expect(kinds.toSorted()).toEqual(['captureMissed', 'stonesLost']);
  });

  it('are no miss for a closing pass', () => expect(marks(ATARI, '--')).toEqual([]));

  it('are no miss if they were dead anyway', () => {
    const walledIn = redrawn(ATARI, {
      0: 'b . . . . . . . X X X O c',
      1: '. . . . . . . . . . X O .',
      2: '. . X . . X . . . . X O .',
      3: '. . . . . . . . X X X O .',
      4: '. . . X X X X X . . X O .',
      5: '. . X @ @ @ @ @ a . X O .',
      6: '. . X X X X X X . . X O .',
      7: '. . . . . . . X X X X O .',
      8: '. . . . . . . X O O O O .',
    });
    expect(marks(walledIn, 'ba')).toEqual([]);
  });

  it('are no miss for a forcing move that is answered', () => {
    const forcing = redrawn(ATARI, { 8: '. . . . . . . X O X p . .', 9: '. . X . . . . X O O q . .' });
    expect(marks(forcing, 'pqa')).toEqual([]);
  });

  it('are no miss for a ko threat, or for taking the ko', () => {
    const ko = redrawn(ATARI, { 11: '. . . . . . . X O . . . .', 12: 'd e f . . X X O k O g h i' });
    expect([marks(ko, 'ka'), marks(ko, 'kca')]).toEqual([[], []]);
  });

  it('are no miss for an answer to a bigger threat', () => {
    const bigger = redrawn(ATARI, {
      7: '. . . . . . . X O O O . .',
      8: '. . . . . . . X O X X O .',
      9: '. . X . . . . X O X X O .',
      10: '. . . . . . . X O X X O .',
      11: '. . . . . . . X s X X O .',
      12: 'd e f . . . . X X O O O i',
    });
    expect(marks(bigger, 'sa')).toEqual([]);
    expect(marks(bigger, 'ba')).toContain('stonesLost 1');
  });

  it.each<Symmetry>([1, 6])('are found on a board turned by symmetry %i', (symmetry) => {
    const root = missedCapture();
    const [plain] = scanRecord(root).findings;
    const [other] = scanRecord(turned(root, symmetry)).findings;
    expect([other.played, other.stake, other.problem!.id]).toEqual([
      turnPoint(sizeOf(root), plain.played, symmetry),
      plain.stake,
      plain.problem!.id,
    ]);
  });
});

describe('a ladder', () => {
  const LADDER = `
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . X . . . . . . O . .
    . . X O a . . . . . . . .
    . . X b d e . . . . . . .
    . . . c f h i . . . . . .
    . . . . g j . . . . . . .
    . . . . . k . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . O . . . . . . . . . .
    . . . . . . . . . . . . z
    . . . . . . . . . . . . .`;

  it('that works is run in vain, and is posed for the side that chases', () => {
    const [finding, ...others] = found(LADDER, 'abcdefghi');
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ kind: 'vainLadder', move: 2, colour: WHITE, answers: [] });
    expect(finding.problem).toMatchObject({ toPlay: BLACK, goal: 'capture', category: 'shicho' });
    expect(finding.line.length).toBeGreaterThan(20);
  });

  it('that is run once is a way to give the stone up', () => expect(marks(LADDER, 'abcz')).toEqual([]));

  it('that is broken is chased in vain, and is posed for the side that runs', () => {
    const broken = redrawn(LADDER, { 7: '. . . . . k . O . . . . .' }).replace('g j .', 'g j l');
    const [finding, ...others] = found(broken, 'abcdefghijkl');
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ kind: 'brokenLadder', move: 1, colour: BLACK });
    expect(finding.problem).toMatchObject({ toPlay: WHITE, goal: 'escape' });
  });
});

it('an estimate outlines one group, and no strays far from it', () => {
  const [turn] = turnsOf(recordOf('(;SZ[19]AB[aa][jj][kj][lk][nl][ss];B[cp])'));
  const stones = [...turn.before.cells.keys()].filter((point) => turn.before.cells[point]);
  expect(estimateMistake(turn, { stones, stake: 10, best: [] }).stones).toEqual(stones.slice(1, -1));
});

describe('scanRecord', () => {
  it("counts each side's moves, passes aside", () => {
    expect(scanRecord(gameFrom(ATARI, 'ac-g'))).toMatchObject({ blackMoves: 1, whiteMoves: 2 });
  });

  it.each(['(;)', '(;SZ[2];B[aa];W[bb];B[ab];W[ba])', '(;SZ[3]AB[aa]AW[ab][ba];B[cc];W[cc];B[bb])'])(
    'finds nothing in %s',
    (sgf) => {
      expect(scanRecord(recordOf(sgf)).findings).toEqual([]);
    },
  );

  it.each([2, 4])(
    'says only what the reader bears out in unruly game %i, the largest stake first',
    (seed) => {
      const { findings } = scanRecord(
        randomGame(seed, { size: { width: 7, height: 9 }, moves: 70, isUnruly: true }),
      );
      const stakes = findings.map(({ stake }) => stake);
      expect(stakes).toEqual(stakes.toSorted((a, b) => b - a));
      expect(findings.length).toBeGreaterThan(0);
      expect(findings.length).toBeLessThanOrEqual(6);
      for (const { proved, question, problem, answers, kind, stake, stones } of findings) {
        if (!kind.endsWith('Ladder')) expect(stake).toBeGreaterThanOrEqual(2 * stones.length);
        expect(question !== null).toBe(proved);
        if (!proved) expect([problem, answers]).toEqual([null, []]);
        if (!problem || problem.enclosure) continue;
        expect(readMove(problem, problem.answers[0]).verdict).toBe(
          problem.goal === 'capture' ? 'captures' : 'escapes',
        );
      }
    },
  );

  it('blames a professional only for what is plain', () => {
    const blamed = (ranks: Record<string, string[]>) => {
      const root = randomGame(2, { size: { width: 9, height: 9 }, moves: 80 });
      Object.assign(root.properties, ranks);
      return scanRecord(root).findings.length;
    };
    expect(blamed({ BR: ['9p'], WR: ['1 P'] })).toBeLessThan(blamed({ BR: ['5d'], WR: ['9k'] }));
    expect(scanRecord(missedCapture({ BR: '9p' })).findings).toHaveLength(1);
  });

  it('finds the largest fight at a glance', () => {
    const { findings } = scanRecord(missedCapture(), { isGlance: true });
    expect(findings).toMatchObject([{ kind: 'captureMissed', move: 1 }]);
  });
});
