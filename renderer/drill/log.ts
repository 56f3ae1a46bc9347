import { makeFaultData } from '../../core/fault.ts';
import type { Attempt } from '../../core/study/attempt.ts';
import { reportFault } from '../app/report.ts';
import { settings } from '../app/settings.svelte.ts';
import { call, onConnection } from '../backend/client.ts';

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
export function logAttempt(attempt: Attempt): void {
  if (!settings.guest) send(attempt);
}

/** Settles once every try so far has been written, or has failed to be. */
export const whenLogged = (): Promise<unknown> => written;
