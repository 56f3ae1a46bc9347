import { NEXT, type Order } from './operations.ts';
import { Pool } from './pool.ts';

/** The generator's state lives on its thread, so the thread is not shared, and ends with the stream. */
export async function* stream(workerFile: string, order: Order, signal: AbortSignal): AsyncGenerator {
  const pool = new Pool(workerFile, { role: 'engine' });
  function pull(next: Order): Promise<IteratorResult<unknown>> {
    const step = pool.run(next, { signal }) as Promise<IteratorResult<unknown>>;
    // It may fail while the consumer is still busy, or after the consumer has left.
    step.catch(() => null);
    return step;
  }
  try {
    for (let step = await pull(order); !step.done;) {
      const ahead = pull({ name: NEXT, input: null });
      yield step.value;
      step = await ahead;
    }
  } finally {
    await pool.close();
  }
}
