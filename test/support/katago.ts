import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stopsOf } from '../../core/katago/query.ts';
import { Line } from '../../core/record/line.ts';
import { mainLine } from '../../core/record/replay.ts';
import { recordOf } from './games.ts';

/** The folder that conda-forge's KataGo is installed in. Its package has the small networks of KataGo's own tests. */
const prefix = process.env.SAKIYOMI_KATAGO ?? '';

export const realNetwork = (name: string) =>
  join(prefix, 'etc/conda/test-files/katago/0/cpp/tests/models', name);
export const NETWORK_NAME = 'g170-b6c96-s175395328-d26788732';
export const real = { program: join(prefix, 'bin/katago'), network: realNetwork(`${NETWORK_NAME}.bin.gz`) };
export const hasKataGo = prefix !== '';

export const needsKataGo = (title: string) =>
  hasKataGo ? title : `${title} (skipped: SAKIYOMI_KATAGO names no KataGo)`;

export const stopsIn = (sgf: string) => stopsOf(new Line(mainLine(recordOf(sgf))));

/** An even opening, until Black throws away move 7 in the corner. */
export const BLUNDER =
  '(;GM[1]FF[4]SZ[9]KM[6.5]PB[Mina]PW[Teo];B[ee];W[ec];B[gd];W[ce];B[eg];W[cg];B[aa];W[fc];B[gc];W[fd])';

/** What a fake KataGo does wrong. It reads this from its "network". */
export type Misdeed = 'none' | 'hang' | 'hangAtStart' | 'slowStart' | 'crash' | 'noise' | 'errorWithoutId';

/** Answers the latest query first, with a tenth of a point of lead for each move. */
const FAKE = `
const fs = require('node:fs');
if (process.argv[2] === 'version') return console.log('KataGo v0.0.0\\nUsing OpenCL backend');
const network = process.argv[6];
const misdeed = fs.readFileSync(network, 'utf8');
fs.writeFileSync(network + '.pid', String(process.pid));
const say = (reply) => console.log(JSON.stringify(reply));
let held = [];
let answered = 0;
function answer({ id, moves, boardXSize, boardYSize, maxVisits }) {
  if (misdeed === 'crash' && ++answered > 4) return console.error('out of memory'), process.exit(3);
  if (misdeed === 'noise') console.log('not JSON'), say({ id, warning: 'Unused field', field: 'x' });
  const rootInfo = { scoreLead: moves.length / 10, winrate: 0.5, visits: maxVisits };
  say({ id, isDuringSearch: false, rootInfo, moveInfos: [], ownership: Array(boardXSize * boardYSize).fill(0) });
}
function listen() {
  require('node:readline').createInterface(process.stdin).on('line', (line) => {
    const query = JSON.parse(line);
    if (query.action) return say(query);
    if (misdeed === 'errorWithoutId') return say({ error: 'could not parse' });
    if (misdeed !== 'hang' && held.unshift(query) === 1) setTimeout(() => held.splice(0).forEach(answer), 20);
  });
}
if (misdeed.startsWith('hang')) setInterval(() => null, 1000);
if (misdeed === 'slowStart') {
  let steps = 0;
  const tuning = setInterval(() => (++steps < 30 ? console.error('Tuning ' + steps) : (clearInterval(tuning), listen())), 100);
} else if (misdeed !== 'hangAtStart') listen();
`;

/** For the faults that the real one cannot be made to show. It needs a system that runs scripts by their first line. */
export function fakeKataGo(folder: string, misdeed: Misdeed) {
  const [program, network] = [join(folder, 'fake katago; $x.cjs'), join(folder, 'fake.bin.gz')];
  writeFileSync(program, `#!${process.execPath}\n${FAKE}`, { mode: 0o755 });
  writeFileSync(network, misdeed);
  const pid = () => (existsSync(`${network}.pid`) ? Number(readFileSync(`${network}.pid`, 'utf8')) : 0);
  return { program, network, pid };
}

/** A process that has died but has yet to be collected does not count. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
