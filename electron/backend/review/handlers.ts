import type { reviewContract } from '../../../core/contract/review.ts';
import type { Handlers, Services } from '../services.ts';

export function reviewHandlers(_services: Services): Handlers<typeof reviewContract> {
  return {};
}
