import type { problemsContract } from '../../../core/contract/problems.ts';
import type { Handlers, Services } from '../services.ts';

export function problemsHandlers(_services: Services): Handlers<typeof problemsContract> {
  return {};
}
