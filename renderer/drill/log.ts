import { makeFaultData } from '../../core/fault.ts';
import type { Attempt } from '../../core/study/attempt.ts';
import { reportFault } from '../app/report.ts';
import { settings } from '../app/settings.svelte.ts';
import { call, onConnection } from '../backend/client.ts';
import { unsaved, type Unsaved } from '../backend/unsaved.ts';

/** Lines that could not be written, as on a full disk. They go again with the next, since a repeat is harmless. */
let unsent: Attempt[] = [];
let written: Promise<unknown> = Promise.resolve();

/** While any are left, quitting waits for another try at them. */
const retry: Unsaved = {
  flush() {
    send();
    return written;
  },
  get isUnsent() {
    return unsent.length > 0;
  },
};

function send(...fresh: Attempt[]): void {
  // Lines that were given up, as on changing to another library, must not go into that one.
  const attempts = [...(unsaved.has(retry) ? unsent : []), ...fresh];
  unsent = [];
  const sent = attempts.map((attempt) =>
    call('study.record', attempt).catch((error: unknown) => {
      reportFault(error);
      if (makeFaultData(error).code === 'bad-request') return;
      unsent.push(attempt);
      unsaved.add(retry);
    }),
  );
  written = Promise.all([written, ...sent]).then(() => {
    if (unsent.length === 0) unsaved.delete(retry);
  });
}

onConnection((isConnected) => isConnected && send());

/** Stores a try as it stands, at once. */
export function logAttempt(attempt: Attempt): void {
  if (!settings.guest) send(attempt);
}

/** Settles once every try so far has been written, or has failed to be. */
export const whenLogged = (): Promise<unknown> => written;
