import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { ORIENTATIONS, orientPosition, turnPoint } from '../../../core/board/symmetry.ts';
import { Line } from '../../../core/record/line.ts';
import { mainLine } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import type { GameEnding } from '../../../core/terrain/count/count.ts';
import { scoreOf, tallyOf } from '../../../core/terrain/score.ts';
import { endingAt, rulesNamed, type Scoring } from '../../../core/terrain/scoring.ts';
import { mapTerrain } from '../../../core/terrain/terrain.ts';
import { FINISHED, positions } from './boards.ts';

const EVEN: Scoring = {
  rules: 'japanese',
  komi: 0,
  handicap: 0,
  prisoners: { black: 0, white: 0 },
  toPlay: BLACK,
};

const score = (diagram: string, scoring: Partial<Scoring> = {}, ending: GameEnding = 'passed') =>
  scoreOf(tallyOf(mapTerrain(parseDiagram(diagram).position, { ending })), { ...EVEN, ...scoring });

/** Each side has one eye, `e`, and they share a liberty. */
const SEKI = `
  e X . O e O X . .
  X X X O O O X . .
  O O O X X X X . .
  . . O O O X . . .
  . . . . O X . . .
  . . . . O X . . .
  . . . . O X . . .`;

/** Once White has filled `n`, Black must connect at `r`. */
const REPAIR = `
  . . . r X n O . .
  . . . X O O O . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . . X O . . . .`;

/** The marked group has only three points in a row, and the middle one is taken. */
const NAKADE = `
  . X . @ X . X O . .
  @ @ @ @ X . X O . .
  X X X X X . X O . .
  . . . . . . X O . .
  . . . . . . X O . .
  . . . . . . X O . .`;

describe('a finished game', () => {
  const finished = tallyOf(mapTerrain(parseDiagram(FINISHED).position, { ending: 'passed' }));

  it('is counted by territory, dead stones, prisoners and komi', () => {
    expect(score(FINISHED, { komi: 6.5, prisoners: { black: 2, white: 5 } })).toMatchObject({
      black: { terrain: 30, prisoners: 3, total: 33 },
      white: { terrain: 30, prisoners: 6, komi: 6.5, total: 42.5 },
      lead: -9.5,
    });
  });

  it('has every enclosed point counted in full, however wide the space', () => {
    const wide = `${'. '.repeat(11)}X O ${'. '.repeat(6)}\n`.repeat(19);
    expect(score(wide).lead).toBe(19 * (11 - 6));
  });

  it.each([
    ['chinese', 4],
    ['ing', 4],
    ['aga', 3],
    ['french', 3],
    ['british', 3],
    ['newZealand', 0],
    ['japanese', 0],
  ] as const)('gives White, under %s rules, %i points for four stones', (rules, points) => {
    const lead = (handicap: number) => scoreOf(finished, { ...EVEN, rules, handicap }).lead;
    expect(lead(0) - lead(4)).toBe(points);
  });

  it('counts eyes in a seki by area, and not by territory', () => {
    expect(score(SEKI)).toMatchObject({ black: { total: 18 }, white: { total: 14 } });
    expect(score(SEKI, { rules: 'chinese' })).toMatchObject({ black: { total: 33 }, white: { total: 29 } });
  });

  it('fills the neutral points only where the record stops short of them', () => {
    const { position, labels } = parseDiagram(REPAIR);
    expect(mapTerrain(position, { ending: 'stopped' }).count).toMatchObject({
      repairs: labels.r,
      neutral: labels.n,
    });
    expect(score(REPAIR).lead - score(REPAIR, {}, 'stopped').lead).toBe(1);
    const byArea = { rules: 'chinese', toPlay: WHITE } as const;
    expect(score(REPAIR, byArea).lead - score(REPAIR, byArea, 'stopped').lead).toBe(1);
  });

  it('asks for no connection where nothing can be captured', () => {
    expect(mapTerrain(parseDiagram(FINISHED).position, { ending: 'stopped' }).count?.repairs).toEqual([]);
  });

  it('has a dead shape taken off and a seki left, however the board is turned', () => {
    for (const diagram of [NAKADE, SEKI]) {
      const { position, marked } = parseDiagram(diagram);
      for (const orientation of ORIENTATIONS.filter((_, index) => index % 5 === 0)) {
        const { dead } = mapTerrain(orientPosition(position, orientation), { ending: 'passed' });
        expect(new Set(dead)).toEqual(
          new Set(marked.map((stone) => turnPoint(position, stone, orientation.symmetry))),
        );
      }
    }
  });

  it("takes the user's word for a group", () => {
    const { position, marked } = parseDiagram(NAKADE);
    const overrides = [{ point: marked[0], colour: WHITE, isDead: false }] as const;
    expect(mapTerrain(position, { ending: 'passed', overrides }).dead).not.toContain(marked[0]);
  });

  it('is only estimated while there is open ground', () => {
    const size = { width: 13, height: 13 };
    for (const position of [
      emptyPosition(size),
      parseDiagram('X . . O', size).position,
      parseDiagram('X X X X O O O O\nX X X X O O O O', size).position,
    ]) {
      expect(mapTerrain(position, { ending: 'passed' })).toEqual(mapTerrain(position));
    }
  });

  it('has each point counted at most once by area, on random boards', () =>
    fc.assert(
      fc.property(
        positions.filter(({ cells }) => cells.length <= 50),
        (position) => {
          const tally = tallyOf(mapTerrain(position, { ending: 'stopped' }));
          const { black, white } = scoreOf(tally, { ...EVEN, rules: 'chinese' });
          expect(black.total + white.total).toBeLessThanOrEqual(position.cells.length);
        },
      ),
      { numRuns: 8, seed: 1 },
    ));
});

describe('a record', () => {
  it.each([
    ['Japanese', 'japanese'],
    ['中国规则', 'chinese'],
    ['AGA', 'aga'],
    ['French', 'french'],
    ['British', 'british'],
    ['GOE', 'ing'],
    ['NZ', 'newZealand'],
    ['Beijing club', null],
    [null, null],
  ])('that says %s has the rules %s', (text, rules) => expect(rulesNamed(text)).toBe(rules));

  it.each([
    ['(;B[aa];W[bb];B[];W[])', [null, 'passed', 'passed', 'passed']],
    ['(;RE[B+3.5];B[aa];W[bb])', [null, null, 'stopped']],
    ['(;RE[0];B[aa];W[])', [null, 'passed', 'passed']],
    ['(;RE[B+R];B[aa];W[bb])', [null, null, null]],
    ['(;B[];W[];B[aa])', [null, null, null]],
  ])('%s ends as %j', (sgf, endings) => {
    const line = new Line(mainLine(parseSgf(sgf).records[0]));
    expect(line.nodes.map((_, index) => endingAt(line, index))).toEqual(endings);
  });

  it('does not end a variation with the result', () => {
    const [root] = parseSgf('(;RE[B+3.5](;B[aa])(;B[bb]))').records;
    expect(endingAt(new Line([root, root.children[1]]), 1)).toBeNull();
  });
});
