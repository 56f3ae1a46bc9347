import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

function converse(lines: string[], ...flags: string[]) {
  const { stdout, stderr, status } = sakiyomi(scratchFolder(), ['gtp', ...flags], lines.join('\n'));
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout.split('\n\n').slice(0, -1);
}

const setUp = (black: string, white: string) => [
  'boardsize 9',
  ...black.split(' ').map((vertex) => `play black ${vertex}`),
  ...white.split(' ').map((vertex) => `play w ${vertex}`),
];

describe('gtp', () => {
  it('follows the protocol in ids, comments, blank lines and quitting', () => {
    const lines = [
      '7 protocol_version\r',
      '',
      '# nothing',
      '\tname # too',
      'known_command attack',
      'quit',
      'name',
    ];
    expect(converse(lines)).toEqual(['=7 2', '= Sakiyomi', '= true', '= ']);
  });

  it('answers each malformed command with an error, and goes on', () => {
    const cases = {
      constructor: '? unknown command',
      '12': '?12 unknown command',
      'boardsize 26': '? unacceptable size',
      'boardsize x': '? syntax error: expected a whole number',
      'play black': '? syntax error: expected play COLOUR MOVE',
      'play red D4': '? syntax error: expected black or white',
      'play b Z99': '? invalid coordinate',
      'attack D4': '? vertex must not be empty',
      'attack pass': '? vertex must not be empty',
      undo: '? cannot undo',
      ['x'.repeat(200_000)]: '? the line is too long',
      name: '= Sakiyomi',
    };
    expect(converse(Object.keys(cases))).toEqual(Object.values(cases));
  });

  it("gives GNU Go's codes for a capture, an escape and a safe chain", () => {
    const lines = [
      'attack E5',
      'defend E5',
      'does_attack A1 E5',
      'does_defend E4 E5',
      'attack E6',
      'defend E6',
    ];
    const replies = converse([...setUp('D5 F5 E6 E7', 'E5'), ...lines]);
    expect(replies.slice(-6)).toEqual(['= 1 E4', '= 1 E4', '= 0', '= 1', '= 0', '= 1 PASS']);
  });

  it('tells a favourable ko from an unfavourable one, and keeps the ko rule through an illegal move', () => {
    const lines = ['attack C5', 'play b D5', 'play w C5', 'attack D5', 'undo', 'does_attack D5 C5'];
    const replies = converse([...setUp('B5 C6 C4', 'C5 D6 D4 E5'), ...lines]);
    expect(replies.slice(-6)).toEqual(['= 2 D5', '= ', '? illegal move', '= 3 PASS', '= ', '= 2']);
  });

  it('loads a game up to a move, and says why it cannot', () => {
    const file = join(scratchFolder(), 'game.sgf');
    writeFileSync(file, '(;SZ[3];B[aa];W[bb];B[cc])');
    const [colour, board, missing] = converse([`loadsgf ${file} 3`, 'showboard', `loadsgf ${file}.gone`]);
    expect([colour, board]).toEqual(['= black', '= \n   A B C\n 3 X . .\n 2 . O .\n 1 . . .']);
    expect(missing).toMatch(/^\? cannot load file: \w/);
  });

  it("reads with the paper's reader on request", () => {
    const lines = [...setUp('B1 C2 D2 E2 E1', 'C1 B2'), 'defend C1'];
    expect(converse(lines, '--reader', 'paper').at(-1)).toBe('= 0');
    expect(converse(lines, '--effort', 'quick').at(-1)).toMatch(/^= [123] A1$/);
  });
});
