import { Command } from 'commander';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PAGE_FOLDER } from '../dist.ts';
import { serve } from '../web/server.ts';
import { complain, globalOptions, print, printJson, wholeNumber } from './context.ts';
import { withBackend } from './with-backend.ts';

const MAX_PORT = 65535;

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens a URL in the user's browser, and calls back if that could not be done. */
function openInBrowser(url: string, onFailure: () => void): void {
  const [command, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', onFailure)
    .on('exit', (status) => status && onFailure())
    .unref();
}

export const command = (): Command =>
  new Command('serve')
    .description('open the app in a browser (the default)')
    .option(
      '--port <number>',
      'listen on this port of 127.0.0.1 (default: any free one)',
      wholeNumber(MAX_PORT),
    )
    .option('--no-open', 'only print the URL')
    .action(({ port, open }: { port?: number; open: boolean }, self: Command) =>
      withBackend(self, async (backend, signal) => {
        // The page offers the remedies, so the app runs on.
        const trouble = await backend.start();
        if (trouble) complain(trouble.message);
        const token = process.env.SAKIYOMI_DEV_TOKEN;
        const host = await serve({ backend, pageFolder: PAGE_FOLDER, port, token });
        if (globalOptions(self).json) printJson({ url: host.url });
        else print(host.url);
        if (process.stderr.isTTY)
          process.stderr.write('Sakiyomi is running at that address. Ctrl+C stops it.\n');
        if (open)
          openInBrowser(host.url, () =>
            process.stderr.write('No browser opened: paste the address into one.\n'),
          );
        if (!signal.aborted) await once(signal, 'abort');
        await host.close();
        if (trouble && !(await backend.call('app.info')).trouble) process.exitCode = 0;
      }),
    );
