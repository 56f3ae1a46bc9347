import type { drillContract } from '../../../core/contract/drill.ts';
import type { Handlers, Services } from '../services.ts';

export function drillHandlers({ engine }: Services): Handlers<typeof drillContract> {
  return {
    'drill.play': (turn, { signal }) => engine('playTurn', turn, { signal }),
    'drill.prepare': (task, { signal }) => engine('prepareTask', task, { signal }),
    'drill.hint': (situation, { signal }) => engine('bestMove', situation, { signal }),
    'drill.outlook': (situation, { signal }) => engine('outlookOf', situation, { signal }),
  };
}
