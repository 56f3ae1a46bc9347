import type { libraryContract } from '../../../core/contract/library.ts';
import type { Handlers, Services } from '../services.ts';

export function libraryHandlers(_services: Services): Handlers<typeof libraryContract> {
  return {};
}
