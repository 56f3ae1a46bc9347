import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../support/backend.ts';
import { sakiyomi } from '../../support/command.ts';

const SNAPBACK = '(;SZ[9]PL[B]AB[cb][ac][bc][cc]AW[ab][bb][ca][da][db][dc])';
const BROKEN_LADDER = '(;SZ[13]PL[B]AB[fe][ge][ef]AW[ff][ii]TR[ff])';

function run(command: string, sgf: string, ...args: string[]) {
  const home = scratchFolder();
  const file = join(home, 'input.sgf');
  writeFileSync(file, sgf);
  return { file, ...sakiyomi(home, [command, file, ...args]) };
}

describe('solve', () => {
  it('prints an object for each position', () => {
    const { status, json } = run('solve', SNAPBACK + BROKEN_LADDER, '--json');
    expect(status).toBe(0);
    expect(json()).toMatchObject([
      {
        targets: ['A8'],
        verdict: 'captures',
        moves: ['B9'],
        line: ['B9', 'A9', 'B9'],
        category: 'utte-gaeshi',
        tags: ['throw-in'],
        nodes: expect.any(Number),
        ms: expect.any(Number),
      },
      { targets: ['F8'], verdict: 'escapes', moves: [], category: null },
    ]);
  });

  it('draws the numbered line, and names the technique or the ladder breaker', () => {
    const { stdout } = run('solve', SNAPBACK + BROKEN_LADDER);
    expect(stdout).toContain(' 9 2 1 O O . . . . .\n 8 @ @ X O');
    expect(stdout).toContain('3 at 1');
    expect(stdout).toContain('Technique: utte-gaeshi (snapback), throw-in\nMoves that work: B9');
    expect(stdout).toContain('The ladder runs into J5.');
  });

  it("reads with the paper's reader, which stops short of a long ladder's end", () => {
    const ladder = '(;SZ[19]PL[B]AB[fe][ge][ef]AW[ff]TR[ff])';
    const names = (reader: string) =>
      run('solve', SNAPBACK + ladder, '--json', '--reader', reader)
        .json()
        .map(({ category }) => category);
    expect(names('full')).toEqual(['utte-gaeshi', 'shicho']);
    expect(names('paper')).toEqual(['utte-gaeshi', null]);
  });

  it('reads an escape, and a game at a move', () => {
    const [escape] = run(
      'solve',
      SNAPBACK,
      '--json',
      '--target',
      'b8',
      '--goal',
      'escape',
      '--effort',
      'quick',
    ).json();
    expect(escape).toMatchObject({ verdict: 'escapes', toPlay: 'W', category: 'utte-gaeshi' });
    const [game] = run(
      'solve',
      '(;SZ[9];B[ba];W[aa];B[ab];W[ee])',
      '--json',
      '--move',
      '2',
      '--target',
      'A9',
    ).json();
    expect(game).toMatchObject({ verdict: 'captures', line: ['A8'] });
  });

  it('works out that a bare corner is about life, and reads the goal that it is given', () => {
    const corner = '(;SZ[19]PL[B]AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][ec][eb][ea])';
    expect(run('solve', corner, '--json').json()).toMatchObject([
      { goal: 'kill', verdict: 'captures', status: 'dead', moves: ['B19'], category: 'life-and-death' },
    ]);
    expect(run('solve', corner).stdout).toMatch(
      /Black to kill White's group at D19\n[^]*life and death, vital point/,
    );
    expect(run('solve', corner, '--json', '--goal', 'live', '--target', 'A18').json()).toMatchObject([
      { goal: 'live', toPlay: 'W', verdict: 'escapes', status: 'alive', moves: ['B19'] },
    ]);
  });

  it('says that a group in the open is too open to read', () => {
    const { json } = run('solve', '(;SZ[19]AB[dd]AW[jj])', '--json', '--goal', 'kill', '--target', 'K10');
    expect(json()).toMatchObject([{ goal: 'kill', verdict: 'unknown', reason: 'open', nodes: 0 }]);
  });

  it('names the file and the cause of a bad position, and goes on', () => {
    const { status, stderr, json, file } = run(
      'solve',
      `(;SZ[9]AB[ee]AW[ff])${SNAPBACK}`,
      '--json',
      '--target',
      'A8',
    );
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: `sakiyomi: ${file}, record 1: The target A8 is an empty point.\n`,
    });
    expect(json()).toMatchObject([{ game: 2, verdict: 'captures' }]);
  });
});

describe('mine', () => {
  it('finds problems in a game, and says where', () => {
    const game = '(;SZ[19]AB[ed][cf][cg][dg][eg]AW[cc][cd][dd][be][ce][df][ef][pp];B[ff];W[pd];B[fe])';
    const { status, json, file } = run('mine', game, '--json');
    expect(status).toBe(0);
    expect(json().length).toBeGreaterThan(0);
    for (const problem of json()) {
      expect(problem).toMatchObject({
        file,
        game: 1,
        size: 19,
        move: expect.any(Number),
        answers: [problem.line[0]],
      });
      expect([...problem.black, ...problem.white]).toContain(problem.targets[0]);
    }
  });

  it('refuses a file that is no record', () => {
    const { status, stderr, file } = run('mine', 'a shopping list');
    expect(status).toBe(1);
    expect(stderr).toContain(file);
  });
});
