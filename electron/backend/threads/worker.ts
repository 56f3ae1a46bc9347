import { parentPort, workerData } from 'node:worker_threads';
import type { Reply } from '../../../core/contract/messages.ts';
import { makeFaultData } from '../../../core/fault.ts';
import type { Order, Performer, WorkerData } from './operations.ts';

const data = workerData as WorkerData;

// Loaded by role, so that an engine's thread never loads SQLite, nor a connection's thread more than it needs.
const load = (): Promise<Performer> =>
  data.role === 'engine'
    ? import('./engine.ts').then(({ startEngine }) =>
        startEngine(data.cancelFlag, (count) => parentPort?.postMessage(count)),
      )
    : import('./connection.ts').then(({ startConnection }) => startConnection(data));

let performer: Promise<Performer> | undefined;

const reply = (result: Reply): void => parentPort?.postMessage(result);

parentPort?.on('message', (order: Order) => {
  (performer ??= load())
    .then((perform) => perform(order))
    .then((value) => reply({ ok: true, value }))
    .catch((error: unknown) => reply({ ok: false, fault: makeFaultData(error) }));
});
