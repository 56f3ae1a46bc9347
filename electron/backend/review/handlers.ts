import type { reviewContract } from '../../../core/contract/review.ts';
import type { Handlers, Services } from '../services.ts';

export function reviewHandlers(services: Services): Handlers<typeof reviewContract> {
  return {
    'review.terrain': (sites) => services.engine('mapSites', sites),
    'review.bigPoints': (input) => services.engine('findBigPoints', input),
    'review.reinforcement': (input) => services.engine('findReinforcement', input),
    'review.fate': (input) => services.engine('readFate', input),
    'review.rulings': (input) => services.read('rulingsOf', input),
    'review.setRulings': (input) => services.write('setRulings', input),
  };
}
