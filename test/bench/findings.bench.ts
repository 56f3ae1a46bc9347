// The CPU time of a glance and of a whole scan, and how many marks amateur and professional games get.
import { readFileSync } from 'node:fs';
import type { Finding } from '../../core/findings/finding.ts';
import { scanRecord } from '../../core/findings/scan.ts';
import { sizeOf } from '../../core/record/replay.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { hasShared, shared } from '../support/shared.ts';
import { cpuMs } from './timing.ts';

const GAMES = 12;

const median = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];
const seconds = (work: () => unknown): number => Math.round(cpuMs(work) / 100) / 10;

function measure(name: string) {
  const all = parseSgf(readFileSync(shared('games', name), 'utf8')).records.filter(
    (root) => sizeOf(root).width === 19,
  );
  const games = Array.from({ length: GAMES }, (_, i) => all[Math.floor((i * all.length) / GAMES)]);
  const findings: Finding[] = [];
  const glances = games.map((root) => seconds(() => scanRecord(root, { isGlance: true })));
  const scans = games.map((root) => seconds(() => findings.push(...scanRecord(root).findings)));
  return {
    games: GAMES,
    'glance, median s': median(glances),
    'glance, slowest': Math.max(...glances),
    'scan, median s': median(scans),
    'scan, slowest': Math.max(...scans),
    marks: findings.length,
    proved: findings.filter(({ proved }) => proved).length,
  };
}

if (hasShared) console.table({ amateur: measure('amateur.sgf'), professional: measure('pro-500.sgf') });
else console.log('Skipped: the benchmark of the scan needs ../shared.');
