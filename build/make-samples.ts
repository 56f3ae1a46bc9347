// Has GNU Go play itself, and writes the games that a new library starts with: npx tsx build/make-samples.ts
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { COLOURS, makeColour, type Colour } from '../core/board/colour.ts';
import { PASS, parseVertex, type Point } from '../core/board/point.ts';
import { SAMPLE_PLAYERS } from '../core/library/game.ts';
import { moveProperties } from '../core/record/replay.ts';
import { makeSgf } from '../core/record/sgf.ts';
import { addChild, makeNode, type GameNode } from '../core/record/tree.ts';

const GAMES = [
  { side: 9, seed: 1 },
  { side: 9, seed: 2 },
  { side: 13, seed: 3 },
  { side: 13, seed: 4 },
  { side: 19, seed: 5 },
  { side: 19, seed: 6 },
];

/** Weak enough to leave captures on the board for Review to point out. */
const LEVEL = 1;
const KOMI = 6.5;

/** GNU Go's replies to a list of commands. Debian keeps it off the PATH, in /usr/games. */
function ask(seed: number, commands: readonly string[]): string[] {
  const options = ['--mode', 'gtp', '--never-resign', '--level', String(LEVEL), '--seed', String(seed)];
  const { stdout, error } = spawnSync('gnugo', options, {
    input: `${commands.join('\n')}\n`,
    encoding: 'utf8',
    env: { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` },
  });
  if (error) throw new Error(`GNU Go could not be run (${error.message}). Install it, and try again.`);
  return stdout.split(/\r?\n\r?\n/, commands.length).map((reply) => reply.slice(2).trim());
}

const colourOf = (move: number): Colour => COLOURS[move % 2];

function playGame(side: number, seed: number): GameNode {
  const size = { width: side, height: side };
  const opening = [`boardsize ${side}`, `komi ${KOMI}`];
  const turns = Array.from({ length: side * side }, (_, move) => `genmove ${makeColour(colourOf(move))}`);
  const vertices = ask(seed, [...opening, ...turns]).slice(opening.length);
  const points = vertices.map((vertex): Point => parseVertex(size, vertex) ?? PASS);
  const length = 1 + points.findIndex((point, move) => point === PASS && points[move - 1] === PASS);
  if (length === 0) throw new Error(`The game with seed ${seed} did not end`);

  const plays = vertices
    .slice(0, length)
    .map((vertex, move) => `play ${makeColour(colourOf(move))} ${vertex}`);
  const root = makeNode({
    SZ: [String(side)],
    KM: [String(KOMI)],
    RU: ['Japanese'],
    PB: [SAMPLE_PLAYERS[0]],
    PW: [SAMPLE_PLAYERS[1]],
    EV: [`${side}×${side} sample ${seed}`],
    RE: ask(seed, [...opening, ...plays, 'final_score']).slice(-1),
    GC: [`GNU Go played itself at level ${LEVEL}, with seed ${seed}.`],
  });
  points
    .slice(0, length)
    .reduce(
      (node, point, move) => addChild(node, moveProperties(size, { colour: colourOf(move), point })),
      root,
    );
  return root;
}

const games = GAMES.map(({ side, seed }) => makeSgf([playGame(side, seed)]));
writeFileSync(new URL('../db/library/samples.json', import.meta.url), `${JSON.stringify(games, null, 2)}\n`);
