import { InvalidArgumentError, Option } from 'commander';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Fault, makeFaultData } from '../../core/fault.ts';
import type { GameScan } from '../../core/findings/finding.ts';
import { scanRecord } from '../../core/findings/scan.ts';
import { DEFAULT_VISITS, MAX_VISITS, MIN_VISITS } from '../../core/katago/analysis.ts';
import { explainLosses } from '../../core/katago/explain.ts';
import { stopsOf } from '../../core/katago/query.ts';
import { Line } from '../../core/record/line.ts';
import { mainLine } from '../../core/record/replay.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { isOfGame } from '../backend/katago/faults.ts';
import { KataGo } from '../backend/katago/katago.ts';
import { complain, plain, someText } from './context.ts';

export interface KataGoFlags {
  readonly katago?: string;
  readonly model?: string;
  readonly visits?: number;
}

/** An ordinary start is over by then. */
const SLOW_START_MS = 15_000;

function parseVisits(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_VISITS)
    return Math.max(MIN_VISITS, Number(text));
  throw new InvalidArgumentError(`Expected a whole number, from 1 to ${MAX_VISITS}.`);
}

export const katagoOptions = (): Option[] => [
  new Option('--katago <program>', 'have this KataGo judge the whole board').argParser(someText()),
  new Option('--model <file>', "KataGo's network").argParser(someText()),
  new Option('--visits <number>', `where the lead swings (default: ${DEFAULT_VISITS})`).argParser(
    parseVisits,
  ),
];

/** Null once KataGo has failed. That is reported once, and the remaining games are left. */
export type Scan = (root: GameNode) => Promise<GameScan | null>;

/** Runs `work` with the scan that the flags ask for: our own, or KataGo's as explained by our reader. */
export async function withKataGo(flags: KataGoFlags, work: (scan: Scan) => Promise<void>): Promise<void> {
  const { katago: program, model, visits = DEFAULT_VISITS } = flags;
  if ((program ?? model ?? flags.visits) === undefined)
    return work((root) => Promise.resolve(scanRecord(root)));
  if (program === undefined || model === undefined)
    throw new Fault('bad-request', 'A review by KataGo needs both --katago and --model.');

  const explainDelay = (): void => {
    if (katago.isStarting)
      process.stderr.write(
        'sakiyomi: KataGo is still starting. On a graphics card, its first start can take minutes.\n',
      );
  };
  const katago = new KataGo(
    { program: resolve(program), network: resolve(model) },
    { cores: availableParallelism(), onStart: () => setTimeout(explainDelay, SLOW_START_MS).unref() },
  );
  let hasFailed = false;

  async function scan(root: GameNode): Promise<GameScan | null> {
    if (hasFailed) return null;
    const stops = stopsOf(new Line(mainLine(root)));
    const own = scanRecord(root);
    try {
      const analyses = await katago.review(stops, { visits, marked: own.findings.map(({ move }) => move) });
      return explainLosses(root, own, analyses, visits);
    } catch (error) {
      const fault = makeFaultData(error);
      if (!fault.code.startsWith('katago.') || isOfGame(fault)) throw error;
      hasFailed = true;
      complain(fault.message);
      for (const line of String(fault.params.log ?? '')
        .split('\n')
        .filter(Boolean))
        process.stderr.write(`  ${plain(line)}\n`);
      return null;
    }
  }

  await work(scan).finally(() => katago.close());
}
