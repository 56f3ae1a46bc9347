import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

const GAMES = '(;SZ[9]PB[<Mina>]KM[6.5]RE[B+R];B[cc];W[gg];B[cg];W[gc])(;SZ[5:7];B[cd])';

function terrain(args: string[], text = GAMES) {
  const home = scratchFolder();
  writeFileSync(join(home, 'games.sgf'), text);
  return sakiyomi(home, ['terrain', join(home, 'games.sgf'), ...args]);
}

describe('sakiyomi terrain', () => {
  it('prints a map for each game, after the move asked for or at the end of a shorter game', () => {
    const [first, second] = terrain(['--json', '--move', '2']).json();
    expect([first.move, first.map[2][2], first.map[6][6], first.map[6][2]]).toEqual([2, 'X', 'O', 'q']);
    expect([second.move, second.map.length, second.map[0].length]).toEqual([1, 7, 5]);
  });

  it('draws a map with a legend, in colour where that is wanted', () => {
    vi.stubEnv('FORCE_COLOR', '0');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { stdout } = terrain(['--game', '1', '--advice']);
    expect(stdout).toMatch(
      /Black territory +0[^]*Estimated score: W\+6.5 \(recorded result: B\+R\)[^]*Big points for Black/,
    );
    expect(stdout).not.toContain('\x1b');
    vi.stubEnv('FORCE_COLOR', '1');
    expect(terrain([]).stdout).toContain('\x1b[38;5;');
  });

  it('draws a picture', () => {
    const { stdout, stderr } = terrain(['--svg', '--game', '1']);
    expect(stdout).toMatch(/^<svg .*<title>&#60;Mina&#62; – White, move 4<\/title>.*<\/svg>\n$/);
    expect(stderr).toBe('');
  });

  it("takes the paper's settings and the user's marks", () => {
    const args = ['--json', '--game', '1', '--preset', 'paper', '--element', '0,0 1,0', '--corrections'];
    const [{ map, dead }] = terrain([...args, '--dead', 'G7']).json();
    expect([map[2], dead]).toEqual(['qqXAAAAqq', ['G7', 'G3']]);
  });

  it.each([
    [['--preset', 'best'], 'Allowed choices are default, paper'],
    [['--move', '-1'], 'Expected a whole number'],
    [['--corrections'], 'add --preset paper'],
    [['--preset', 'paper', '--element', 'disc'], '"disc" is not an offset'],
    [['--dead', 'A1'], 'games.sgf, record 1: There is no stone at A1'],
    [['--game', '3'], 'games.sgf: there is no game 3'],
  ])('refuses %j', (args, message) => {
    expect(terrain(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('names a file that is not a record', () => {
    expect(terrain([], 'shopping list')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('games.sgf: '),
    });
  });
});
