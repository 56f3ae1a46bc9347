import { Command } from 'commander';
import { resolve } from 'node:path';
import { globalOptions, plain, print, printJson, some, someText } from './context.ts';
import { withBackend } from './with-backend.ts';

export const command = (): Command =>
  new Command('export')
    .description('write every game as a UTF-8 SGF file')
    .argument('<dir>', 'the folder, which is made if need be; no file in it is overwritten', someText())
    .action(async (dir: string, _: unknown, self: Command) => {
      const { games } = await withBackend(self, (backend, signal) =>
        backend.run('library.export', { folder: backend.handles.issue(resolve(dir)) }, { signal }),
      );
      if (globalOptions(self).json) printJson({ games });
      else print(`Wrote ${some(games, 'game')} to ${plain(dir)}.`);
    });
