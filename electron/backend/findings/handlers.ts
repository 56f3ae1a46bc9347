import type { findingsContract } from '../../../core/contract/findings.ts';
import type { Handlers, Services } from '../services.ts';
import { Scanner } from './scanner.ts';

export function findingsHandlers(services: Services): Handlers<typeof findingsContract> {
  const scanner = new Scanner(services);
  const queueChanged = (): void => {
    scanner.restart();
    services.changed('scan');
  };
  return {
    async 'findings.ofGame'({ game }) {
      const isScanning = (await services.read('unscannedGame', { game })) !== null;
      if (isScanning) scanner.scan(game, 'batch').catch(services.log);
      return { findings: await services.read('gameFindings', { game }), isScanning };
    },
    'findings.origin': (input) => services.read('findingOrigin', input),
    async 'findings.dismiss'(input) {
      await services.write('dismissFinding', input);
      services.changed('findings', 'problems', 'scan');
    },
    'findings.status': () => services.read('scanStatus', null, { priority: 'batch' }),
    'findings.pause': (input) => services.write('pauseScan', input).then(queueChanged),
    'findings.scanAll': (input) => services.write('scanAllGames', input).then(queueChanged),
  };
}
