import type { reviewContract } from '../../../core/contract/review.ts';
import type { Handlers, Services } from '../services.ts';

export function reviewHandlers(services: Services): Handlers<typeof reviewContract> {
  return {
    'review.terrain': (sites, { signal }) => services.engine('mapSites', sites, { signal }),
    'review.bigPoints': (input, { signal }) => services.engine('findBigPoints', input, { signal }),
    'review.reinforcement': (input, { signal }) => services.engine('findReinforcement', input, { signal }),
    'review.status': (input, { signal, progress }) =>
      services.engine('readStatus', input, { signal, onNodes: (done) => progress({ done, total: null }) }),
    'review.effect': (input, { signal }) => services.engine('readEffect', input, { signal }),
    'review.myColour': (input) => services.read('myColourIn', input),
    'review.rulings': (input) => services.read('rulingsOf', input),
    'review.setRulings': (input) => services.write('setRulings', input),
  };
}
