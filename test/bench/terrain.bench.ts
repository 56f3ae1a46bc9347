// Accuracy, speed against Sabaki's packages, flicker, and the count against recorded results.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { agreement, readSamples, type Sample } from '../../build/terrain/samples.ts';
import { Board } from '../../core/board/board.ts';
import { distance, PASS } from '../../core/board/point.ts';
import type { Position } from '../../core/board/position.ts';
import { gameInfo } from '../../core/record/info.ts';
import { Line } from '../../core/record/line.ts';
import { applyNode, mainLine, moveOf, sizeOf } from '../../core/record/replay.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { firmOwnerOf, ownerOf } from '../../core/terrain/kind.ts';
import { scoreOf, tallyOf } from '../../core/terrain/score.ts';
import { endingAt, scoringAt } from '../../core/terrain/scoring.ts';
import { mapTerrain, PRESETS, type Preset } from '../../core/terrain/terrain.ts';
import { hasShared, shared } from '../support/shared.ts';
import { quantile, stopwatch } from './timing.ts';

const FLICKER_GAMES = 8;
const FLICKER_RANGE = 6;
/** The peers are slow, so all are timed on every so many positions. It is coprime to a game's five. */
const TIMED_EVERY = 13;

const round = (value: number, digits: number) => Number(value.toFixed(digits));
const readGames = (name: string) => parseSgf(readFileSync(shared('games', name), 'utf8')).records;

function accuracy(samples: Sample[], preset: Preset) {
  const maps = samples.map(({ position }) => mapTerrain(position, { preset }).kinds);
  const firm = agreement(samples, 'firm', (sample, point) => firmOwnerOf(maps[sample][point]));
  const wide = agreement(samples, 'wide', (sample, point) => ownerOf(maps[sample][point]));
  return {
    'firm F1': round(firm.f1, 3),
    'wide F1': round(wide.f1, 3),
    'opposite %': round(100 * wide.opposite, 2),
  };
}

/** Milliseconds of CPU for each position, after a pass to warm up. */
async function time(positions: Position[], passes: number, run: (position: Position) => unknown) {
  for (const position of positions.slice(0, 10)) await run(position);
  const elapsed = stopwatch();
  for (let pass = 0; pass < passes; pass++) for (const position of positions) await run(position);
  return elapsed().cpu / passes / positions.length;
}

async function speed(positions: Position[]) {
  const require = createRequire(import.meta.url);
  const [influence, deadstones] = [require('@sabaki/influence'), require('@sabaki/deadstones')];
  const rowsOf = ({ width, height, cells }: Position) =>
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const plain = await time(positions, 1, (position) => influence.map(rowsOf(position), { discrete: true }));
  const estimator = await time(positions, 1, async (position) => {
    const rows = rowsOf(position);
    for (const [x, y] of await deadstones.guess(rows, { finished: false, iterations: 100 })) rows[y][x] = 0;
    return influence.map(rows, { discrete: true });
  });
  const row = async (preset: Preset, peer: string, peerMs: number) => {
    const ms = await time(positions, 10, (position) => mapTerrain(position, { preset }));
    return { ms: round(ms, 2), peer, 'peer ms': round(peerMs, 1), 'times as fast': round(peerMs / ms, 1) };
  };
  return {
    default: await row('default', "Sabaki's estimator", estimator),
    paper: await row('paper', '@sabaki/influence', plain),
  };
}

/** Far points whose owner changes with a move that captures nothing. A reversal goes from one side to the other. */
function flicker(games: GameNode[], preset: Preset) {
  const changes: number[] = [];
  let reversals = 0;
  for (const root of games) {
    const board = new Board(sizeOf(root));
    let before: number[] = [];
    for (const node of mainLine(root)) {
      applyNode(board, node);
      const move = moveOf(board, node);
      const { kinds } = mapTerrain(board.toPosition(), { preset });
      const owners = kinds.map((kind, point) => (kind ? ownerOf(kind) : board.cells[point]));
      if (move && move.point !== PASS && board.captured.length === 0) {
        const far = [...owners.keys()].filter((point) => distance(board, point, move.point) > FLICKER_RANGE);
        changes.push(far.filter((point) => owners[point] !== before[point]).length);
        reversals += far.filter((point) => owners[point] * before[point] < 0).length;
      }
      before = owners;
    }
  }
  return {
    'points a move': round(changes.reduce((sum, each) => sum + each) / changes.length, 2),
    'reversals a move': round(reversals / changes.length, 2),
    'moves with none %': round((100 * changes.filter((each) => each === 0).length) / changes.length, 0),
  };
}

/** Over the games that were counted. */
function scoring(games: GameNode[]) {
  const errors: number[] = [];
  let rightWinners = 0;
  const elapsed = stopwatch();
  for (const root of games) {
    const { result } = gameInfo(root);
    const [, winner, margin] = /^([BW])\+([\d.]+)$/.exec(result ?? '') ?? [];
    if (!winner) continue;
    const line = new Line(mainLine(root));
    const terrain = mapTerrain(line.positionAt(line.last), { ending: endingAt(line, line.last) });
    const { lead } = scoreOf(tallyOf(terrain), scoringAt(gameInfo(root), line.steps[line.last]));
    const recorded = winner === 'B' ? Number(margin) : -Number(margin);
    errors.push(Math.abs(lead - recorded));
    if (lead * recorded > 0) rightWinners++;
  }
  return {
    games: errors.length,
    'within a point': errors.filter((error) => error <= 1).length,
    '90th percentile': quantile(errors, 0.9),
    'right winner': rightWinners,
    'ms a game': round(elapsed().cpu / errors.length, 0),
  };
}

if (hasShared) {
  const samples = readSamples(shared('terrain', 'ownership.jsonl'));
  const heldOut = samples.filter(({ isHeldOut }) => isHeldOut);
  const [pro, amateur] = [readGames('pro-500.sgf'), readGames('amateur.sgf')];
  console.table({
    'default, all': accuracy(samples, 'default'),
    'default, held out': accuracy(heldOut, 'default'),
    'paper, all': accuracy(samples, 'paper'),
  });
  console.table(await speed(samples.filter((_, i) => i % TIMED_EVERY === 0).map(({ position }) => position)));
  console.table(
    Object.fromEntries(PRESETS.map((preset) => [preset, flicker(pro.slice(0, FLICKER_GAMES), preset)])),
  );
  console.table({
    professional: scoring(pro),
    'amateur, 19×19': scoring(amateur.filter((root) => sizeOf(root).width === 19)),
    'amateur, smaller': scoring(amateur.filter((root) => sizeOf(root).width < 19)),
  });
} else {
  console.log('Skipped: the terrain benchmark needs ../shared.');
}
