import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';
import { BLUNDER, hasKataGo, needsKataGo, real } from '../../support/katago.ts';

function review(sgf: string, ...flags: string[]) {
  const home = scratchFolder();
  writeFileSync(join(home, 'games.sgf'), sgf);
  return sakiyomi(home, ['review', join(home, 'games.sgf'), '--json', ...flags]);
}

describe.skipIf(!hasKataGo)(needsKataGo('review --katago'), () => {
  /** Black can take the stones that cut the board in two, and lets them out. */
  const ESCAPE = '(;SZ[9]KM[6.5]AW[ce:ee][ge][gd][gf][gb][gh]AB[be][cd:ed][cf:ef];B[aa];W[fe])';

  test('has the reader prove what it can, and goes on past a game that KataGo cannot take', () => {
    const { status, stderr, json } = review(
      `(;SZ[9];B[ee];W[ee])${BLUNDER}${ESCAPE}`,
      '--katago',
      real.program,
      '--model',
      real.network,
      '--visits',
      '24',
    );
    expect(stderr).toMatch(/record 1: KataGo cannot follow this game: move 2, at E5/);
    expect(status).toBe(1);
    expect(json()).toContainEqual(
      expect.objectContaining({ game: 2, move: 7, colour: 'B', played: 'A9', proved: false }),
    );
    expect(json()).toContainEqual(
      expect.objectContaining({ game: 3, move: 1, answers: ['F5'], proved: true }),
    );
  });

  test('names a bad network once, with the end of the log', () => {
    const { status, stderr, stdout } = review(
      BLUNDER + BLUNDER,
      '--katago',
      real.program,
      '--model',
      import.meta.filename,
    );
    expect([status, stdout, stderr.match(/KataGo cannot load/g)?.length]).toEqual([1, '', 1]);
    expect(stderr).toContain('Error loading or parsing model file');
  });
});

test.each([
  [['--katago', 'nowhere', '--model', 'none'], 'There is no KataGo program at'],
  [['--katago', 'nowhere'], 'needs both --katago and --model'],
  [['--visits', '0'], 'from 1 to'],
])('review %j fails, and says why', (flags, cause) => {
  expect(review(BLUNDER, ...flags)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
