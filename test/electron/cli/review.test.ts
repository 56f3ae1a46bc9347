import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeSgf } from '../../../core/record/sgf.ts';
import { missedCapture } from '../../core/findings/games.ts';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

function review(...flags: string[]) {
  const home = scratchFolder();
  writeFileSync(join(home, 'games.sgf'), `(;SZ[9];B[cc];W[gg])${makeSgf([missedCapture()])}`);
  return sakiyomi(home, ['review', join(home, 'games.sgf'), ...flags]);
}

describe('sakiyomi review', () => {
  it('prints a line for each mistake, under the number of its game', () => {
    expect(review('--json').json()).toMatchObject([
      { game: 2, move: 1, colour: 'B', played: 'A13', answers: ['J8'], kind: 'captureMissed', proved: true },
    ]);
  });

  it('says what each game was lost by, or that it found nothing', () => {
    const { stdout } = review();
    expect(stdout).toContain('Game 1, Black against White: no lost fight found');
    expect(stdout).toMatch(
      /Move 1: Black A13 missed the capture of 5 stones at D8, about \d+ points \(proved\)\. Better: J8\./,
    );
  });
});
