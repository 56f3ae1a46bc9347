import type { studyContract } from '../../../core/contract/study.ts';
import type { Handlers, Services } from '../services.ts';

export function studyHandlers(_services: Services): Handlers<typeof studyContract> {
  return {};
}
