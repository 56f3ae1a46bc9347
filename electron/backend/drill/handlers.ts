import type { drillContract } from '../../../core/contract/drill.ts';
import type { Handlers, Services } from '../services.ts';

export function drillHandlers({ engine }: Services): Handlers<typeof drillContract> {
  return {
    'drill.judge': (plea, { signal }) => engine('judge', plea, { signal }),
    'drill.hint': (situation, { signal }) => engine('bestMove', situation, { signal }),
    'drill.outlook': (situation, { signal }) => engine('outlookOf', situation, { signal }),
    'drill.course': (category) => engine('courseProblems', category),
  };
}
