import type { ProblemFilter } from '../../core/contract/problems.ts';
import { call } from '../backend/client.ts';

/** A longer run of problems that cannot be drilled leads back to the grid. */
const LOOK_AHEAD = 50;

/** The next problem of the grid that can be drilled, or null after the last. */
export async function followingProblem(filter: ProblemFilter, id: string): Promise<string | null> {
  const ids = await call('problems.find', filter);
  const from = ids.indexOf(id) + 1;
  const cards = from > 0 ? await call('problems.cards', ids.slice(from, from + LOOK_AHEAD)) : [];
  return cards.find(({ isAnswered, status }) => isAnswered && status !== 'suspended')?.id ?? null;
}
