// The CPU time of scanning a game, and how often it finds a miss in amateur and in professional games.
import { readFileSync } from 'node:fs';
import { CAUSE_OF, type GameScan } from '../../core/findings/finding.ts';
import { scanRecord } from '../../core/findings/scan.ts';
import { sizeOf } from '../../core/record/replay.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { hasShared, shared } from '../support/shared.ts';
import { cpuMs } from './timing.ts';

const GAMES = 30;
const MOVES = 250;
/** A shorter game's time says little about a whole one's. */
const FEWEST_MOVES = 150;

function measure(name: string) {
  const all = parseSgf(readFileSync(shared('games', name), 'utf8')).records.filter(
    (root) => sizeOf(root).width === 19,
  );
  scanRecord(all[all.length - 1]);
  const scans = Array.from({ length: GAMES }, (_, i) => {
    const root = all[Math.floor((i * all.length) / GAMES)];
    let scan!: GameScan;
    const seconds = cpuMs(() => (scan = scanRecord(root))) / 1000;
    return { findings: scan.findings, moves: scan.blackMoves + scan.whiteMoves, seconds };
  });
  const times = scans
    .filter(({ moves }) => moves >= FEWEST_MOVES)
    .map(({ seconds, moves }) => Number(((seconds * MOVES) / moves).toFixed(2)))
    .sort((a, b) => a - b);
  const misses = scans.flatMap(({ findings }) => findings.map(({ kind }) => kind));
  return {
    games: GAMES,
    [`median s for ${MOVES} moves`]: times[times.length >> 1],
    slowest: times.at(-1),
    ...Object.fromEntries(
      Object.keys(CAUSE_OF).map((miss) => [miss, misses.filter((each) => each === miss).length]),
    ),
  };
}

if (hasShared) console.table({ amateur: measure('amateur.sgf'), professional: measure('pro-500.sgf') });
else console.log('Skipped: the benchmark of the scan needs ../shared.');
