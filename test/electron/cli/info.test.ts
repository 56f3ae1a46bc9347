import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';
import { SAMPLES } from '../../support/records.ts';

function files(contents: Record<string, string>) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(home, name), text);
  return { home, paths: Object.keys(contents).map((name) => join(home, name)) };
}

test('info prints a line for each file, goes on after a refusal, and exits with 1', () => {
  const { home, paths } = files({ 'a.sgf': '', 'b.gib': SAMPLES.gib, 'c.sgf': '(;SZ[9:13];B[aa];W[' });
  const { status, stderr, json } = sakiyomi(home, ['info', '--json', ...paths]);
  expect(json()).toMatchObject([
    { file: paths[0], outcome: 'refused', messages: ['The file is empty.'], games: [] },
    {
      outcome: 'ok',
      messages: [],
      games: [{ black: 'Kuro', size: 19, moves: 4, blackStones: 1, whiteStones: 2 }],
    },
    {
      outcome: 'warning',
      messages: [expect.stringContaining('cut short')],
      games: [{ black: null, size: '9:13' }],
    },
  ]);
  expect([status, stderr]).toEqual([1, `sakiyomi: ${paths[0]}: The file is empty.\n`]);
});

test('info in words keeps a record’s control characters off the terminal', () => {
  const { home, paths } = files({ 'a.sgf': SAMPLES.sgf.replace('Kuro', 'Ku\x1bro') });
  expect(sakiyomi(home, ['info', ...paths])).toMatchObject({
    status: 0,
    stdout: `${paths[0]}: ok: Ku ro (3d) vs Shiro (2k), 2020-04-08, 19x19, komi 6.5, 4 moves, W+3.5\n`,
  });
});
