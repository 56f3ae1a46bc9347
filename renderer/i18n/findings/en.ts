import { counted, formatNumber } from '../format.ts';

export const en = {
  scanning: (done: number, total: number) =>
    `Looking for mistakes: ${formatNumber(done)} of ${counted(total, 'game')}`,
  paused: (waiting: number) => `The scan is paused, with ${counted(waiting, 'game')} to go.`,
  scanned: (games: number, found: number) =>
    `${found === 0 ? 'No misses' : counted(found, 'miss', 'misses')} found in ${counted(games, 'game')}.`,
  left: (games: number) => `${counted(games, 'game')} not scanned.`,
  progress: 'Scan of the games',
  pause: 'Pause',
  resume: 'Resume',
  scanAll: 'Scan all',
  stopAll: 'Stop scanning all',
};

export type Messages = typeof en;
