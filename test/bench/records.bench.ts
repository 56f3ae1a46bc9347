// Times the record readers against @sabaki/sgf, and how soon each limit is refused.
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gameInfo } from '../../core/record/info.ts';
import { LIMITS } from '../../core/record/limits.ts';
import { makeSgf, sgfReadings } from '../../core/record/sgf.ts';
import { eachReading, readRecords } from '../../electron/backend/files/read.ts';
import { hasShared, shared } from '../support/shared.ts';
import { cpuMs } from './timing.ts';

const ROUNDS = 3;

function speed() {
  const sabaki = createRequire(import.meta.url)('@sabaki/sgf');
  const { records } = readRecords('pro-500.sgf', readFileSync(shared('games', 'pro-500.sgf')));
  const texts = records.map((root) => makeSgf([root]));
  const files = texts.map((text) => Buffer.from(text));
  const rows = Object.entries({
    '@sabaki/sgf: parse': () => texts.forEach((text) => sabaki.parse(text)),
    parse: () => texts.forEach((text) => [...sgfReadings(text)]),
    'decode, parse, replay, game information': () => {
      for (const bytes of files) for (const { root } of eachReading('a.sgf', bytes)) gameInfo(root!);
    },
    write: () => records.forEach((root) => makeSgf([root])),
  }).map(([name, work]) => [name, Math.min(...Array.from({ length: ROUNDS }, () => cpuMs(work)))] as const);
  console.table(
    Object.fromEntries(
      rows.map(([name, ms]) => [
        name,
        {
          'µs a game': Math.round((1000 * ms) / texts.length),
          'of Sabaki’s time': +(ms / rows[0][1]).toFixed(3),
        },
      ]),
    ),
  );
}

function limits() {
  const filled = (head: string, unit: string) =>
    Buffer.concat([Buffer.from(head), Buffer.alloc(LIMITS.fileBytes - head.length, unit)]);
  const nested = (depth: number): Uint8Array =>
    depth === 0 ? Buffer.from('(;B[aa])') : zipSync({ 'a.zip': nested(depth - 1) });
  const files: Record<string, () => Uint8Array> = {
    'one byte too large': () => Buffer.alloc(LIMITS.fileBytes + 1),
    'endless moves': () => filled('(;', ';B[aa]'),
    'endless nesting': () => filled('(;', '(;B[aa]'),
    'endless values': () => filled('(;AB', '[aa]'),
    'endless brackets': () => filled('(;C[', ']'),
    'an endless comment': () => filled('(;C[', 'word '),
    'endless comments': () => filled('(;', `;C[${'word '.repeat(10_000)}]`),
    'endless rectangles': () => Buffer.from(`(;AB${'[aa:ss]'.repeat(100_000)})`),
    'endless GIB': () => filled('\\HS\n\\GS\n', 'STO 0 2 1 3 3\n'),
    'zips in zips': () => nested(50),
  };
  const rows = Object.entries(files).map(([name, make]) => {
    const bytes = make();
    let code = '';
    const ms = cpuMs(() => (code = readRecords('a', bytes).messages[0]?.code));
    return [name, { 'ms of CPU': Math.round(ms), code }];
  });
  console.table(Object.fromEntries(rows));
}

if (hasShared) speed();
else console.log('Speed is skipped: ../shared is absent.');
limits();
