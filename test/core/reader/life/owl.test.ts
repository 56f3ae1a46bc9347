import { describe, expect, it } from 'vitest';
import { BLACK } from '../../../../core/board/colour.ts';
import { Session } from '../../../../core/reader/gtp/session.ts';
import { read } from '../../../../core/reader/reader.ts';
import { setupNode } from '../../../../core/record/replay.ts';
import { diagramOf, questionFor } from './shapes.ts';

function reply(name: string, command: string) {
  const { position } = questionFor(diagramOf(name), BLACK).question;
  const session = new Session({
    version: '',
    reader: read,
    effort: 'normal',
    load: () => setupNode(position, BLACK),
  });
  session.answer('loadsgf shape');
  return session.answer(command).trim();
}

describe('life and death over GTP', () => {
  it.each([
    ['straight three', 'owl_attack G14', '= 1 H13'],
    ['straight three', 'owl_defend G14', '= 1 H13'],
    ['straight three', 'owl_does_attack G13 G14', '= 0'],
    ['straight three', 'owl_does_defend H13 G14', '= 1'],
    ['straight four', 'owl_attack G14', '= 0'],
    ['square four', 'owl_defend G14', '= 0'],
    ['a bent four space in the corner', 'owl_attack D19', '= 2 B19'],
    ['two shared liberties, and Black one outside', 'analyze_semeai F19 H19', '= 1 0 J19'],
    ['no eye against one', 'analyze_semeai D19 B19', '= 0 0 PASS'],
    ['no eye against one', 'analyze_semeai D19 D18', '? the two stones must differ in colour'],
    ['straight three', 'owl_attack A1', '? vertex must not be empty'],
    ['two true eyes', 'owl_attack E19', '? unknown: the group is too open to read'],
  ])('%s: %s', (name, command, expected) => expect(reply(name, command)).toBe(expected));

  it('wins a race', () => {
    expect(reply('no eyes, and three liberties each', 'analyze_semeai H19 G19')).toMatch(/^= 1 1 F1[789]$/);
  });
});
