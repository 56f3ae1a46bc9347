import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BLACK } from '../../../core/board/colour.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { play } from '../../../core/board/rules.ts';
import { SYMMETRIES, turnPoint } from '../../../core/board/symmetry.ts';
import { Game, turnsOf } from '../../../core/findings/turns.ts';
import { instinctOf } from '../../../core/instinct/instinct.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { randomGame, turned } from '../../support/games.ts';
import { hasShared, needsShared, shared } from '../../support/shared.ts';

const favourite = (chances: readonly number[]) => chances.indexOf(Math.max(...chances));

describe('the instinct', () => {
  const size = { width: 7, height: 9 };
  const root = randomGame(3, { size, moves: 70 });
  const game = new Game(turnsOf(root));

  it('shares all its chance among the legal moves', () => {
    game.turns.forEach(({ before, colour }, index) => {
      const chances = game.instinctAt(index);
      expect(chances.map((chance) => chance > 0)).toEqual(
        chances.map((_, point) => play(before, colour, point).legal),
      );
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    });
  });

  it.each(SYMMETRIES)('is the same on a board turned by symmetry %i', (symmetry) => {
    const other = new Game(turnsOf(turned(root, symmetry)));
    for (const index of [0, 15, 50]) {
      game.instinctAt(index).forEach((chance, point) => {
        expect(other.instinctAt(index)[turnPoint(size, point, symmetry)]).toBeCloseTo(chance, 5);
      });
    }
  });

  it.skipIf(!hasShared)(needsShared("foresees a quarter of a professional's moves"), () => {
    const { records } = parseSgf(readFileSync(shared('games', 'pro-500.sgf'), 'utf8'));
    const hits = records.slice(0, 3).flatMap((record) => {
      const played = new Game(turnsOf(record));
      return played.turns.map(({ point }, index) => favourite(played.instinctAt(index)) === point);
    });
    expect(hits.filter(Boolean).length / hits.length).toBeGreaterThan(0.25);
  });

  it('opens on the third or fourth line of a corner', () => {
    const point = favourite(instinctOf(emptyPosition({ width: 19, height: 19 }), BLACK));
    for (const line of [point % 19, Math.floor(point / 19)]) expect([2, 3, 15, 16]).toContain(line);
  });
});
