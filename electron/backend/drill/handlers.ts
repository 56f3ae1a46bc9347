import type { drillContract } from '../../../core/contract/drill.ts';
import type { Handlers, Services } from '../services.ts';

export function drillHandlers({ engine }: Services): Handlers<typeof drillContract> {
  return {
    'drill.judge': (plea) => engine('judge', plea),
    'drill.hint': (situation) => engine('bestMove', situation),
    'drill.outlook': (situation) => engine('outlookOf', situation),
    'drill.course': (category) => engine('courseProblems', category),
  };
}
