import {
  expect,
  type Browser,
  type LaunchOptions,
  type Page,
  type PlaywrightWorkerArgs,
} from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../support/command.ts';
import { ROOT } from '../support/shared.ts';
import { addLag } from './lag.ts';

type Playwright = PlaywrightWorkerArgs['playwright'];

/** One run of the app in one of its two hosts. */
export interface Session {
  page: Page;
  choose(paths: string[], action: () => Promise<unknown>): Promise<void>;
  saved(action: () => Promise<unknown>): Promise<string>;
  /** Ends the app as its user would, with the page still open. */
  quit(): Promise<void>;
  stop(): Promise<void>;
}

/** Launched on demand, so that a run on Electron needs no other browser. Playwright closes it with the worker. */
let browser: Browser | undefined;

export async function startBrowser(
  playwright: Playwright,
  options: LaunchOptions,
  home: string,
): Promise<Session> {
  browser ??= await playwright.chromium.launch(options);
  const server = await startServer(home);
  const context = await browser.newContext();
  if (process.env.SAKIYOMI_E2E_LAG) await addLag(context, Number(process.env.SAKIYOMI_E2E_LAG));
  const page = await context.newPage();
  await page.goto(server.url);
  return {
    page,
    async choose(paths, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(paths);
    },
    async saved(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(home, 'saved', download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    quit: server.stop,
    async stop() {
      await context.close();
      await server.stop();
    },
  };
}

/** Playwright cannot work native dialogs, so they are answered in the main process. */
export async function startDesktop(playwright: Playwright, home: string): Promise<Session> {
  const env = { ...process.env, SAKIYOMI_HOME: home };
  const electron = await playwright._electron.launch({ args: [ROOT, '--lang=en-US'], env });
  const page = await electron.firstWindow();
  await page.setViewportSize({ width: 1440, height: 900 });
  return {
    page,
    async choose(paths, action) {
      await electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
      }, paths);
      await action();
    },
    async saved(action) {
      const prefix = join(home, randomUUID());
      await electron.evaluate(({ dialog }, start) => {
        dialog.showSaveDialog = async (...args) => {
          process.env.SAVED_AS = `${start}-${args.at(-1).defaultPath.split(/[\\/]/).pop()}`;
          return { canceled: false, filePath: process.env.SAVED_AS };
        };
      }, prefix);
      await action();
      const savedAs = () => electron.evaluate(() => process.env.SAVED_AS ?? '');
      await expect
        .poll(async () => (await savedAs()).startsWith(prefix) && existsSync(await savedAs()))
        .toBe(true);
      return savedAs();
    },
    quit: () => electron.close(),
    stop: () => electron.close(),
  };
}
