import type { drillContract } from '../../../core/contract/drill.ts';
import type { Handlers, Services } from '../services.ts';

export function drillHandlers(_services: Services): Handlers<typeof drillContract> {
  return {};
}
