import { makeVertex } from '../../core/board/point.ts';
import { makeFaultData } from '../../core/fault.ts';
import type { TryReport } from '../../core/drill/report.ts';
import type { Problem } from '../../core/problem/problem.ts';
import type { Attempt } from '../../core/study/attempt.ts';
import { reportFault } from '../app/report.ts';
import { settings } from '../app/settings.svelte.ts';
import { call, onConnection } from '../backend/client.ts';
import { now } from '../progress/now.ts';

export type Occasion = Pick<Attempt, 'sitting' | 'set'> & Partial<Pick<Attempt, 'mine' | 'unmarked'>>;

/** Lines that could not be written, as on a full disk. They go again with the next, since a repeat is harmless. */
let unsent: Attempt[] = [];
let written: Promise<unknown> = Promise.resolve();

function send(...fresh: Attempt[]): void {
  const attempts = [...unsent, ...fresh];
  unsent = [];
  const sent = attempts.map((attempt) =>
    call('study.record', attempt).catch((error: unknown) => {
      if (makeFaultData(error).code !== 'bad-request') unsent.push(attempt);
      reportFault(error);
    }),
  );
  written = Promise.all([written, ...sent]).then(() => undefined);
}

onConnection((isConnected) => isConnected && send());

/** Stores a try as it stands, at once. */
export function logTry(occasion: Occasion, problem: Problem, report: TryReport): void {
  if (settings.guest) return;
  const { position, category, level } = problem;
  send({
    mine: false,
    unmarked: false,
    ...occasion,
    ...report,
    ...now(),
    category,
    level,
    orientation: { ...report.orientation },
    moves: report.moves.map((point) => makeVertex(position, point)),
    durationMs: Math.round(report.durationMs),
  });
}

/** Settles once every try so far has been written, or has failed to be. */
export const whenLogged = (): Promise<unknown> => written;
