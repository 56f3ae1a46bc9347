import type { findingsContract } from '../../../core/contract/findings.ts';
import type { Handlers, Services } from '../services.ts';

export function findingsHandlers(_services: Services): Handlers<typeof findingsContract> {
  return {};
}
