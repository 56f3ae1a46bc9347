import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../../db/backups.ts';
import { nextScans } from '../../db/findings/queue.ts';
import { openReader } from '../../db/open.ts';
import { LIBRARY_NAME } from '../../electron/backend/data-folder.ts';
import { href, type NewParams, type Screen } from '../../renderer/app/route.ts';
import { sakiyomi, startServer } from '../support/command.ts';
import { startBrowser, startDesktop, type Session } from './hosts.ts';

export { expect };

const onDesktop = process.env.SAKIYOMI_E2E === 'electron';

/** Keeps a toast or an import's report up, as a fast machine would find it, however long a test takes to reach it. */
function holdPassingMessages() {
  const { setInterval } = window;
  const BRIEFEST_MS = 4000;
  window.setInterval = ((action: () => void, ms = 0) =>
    setInterval(action, ms < BRIEFEST_MS ? ms : 100 * ms)) as typeof setInterval;
}

/** The app as a user has it, with a data folder of its own, in Chromium or (with SAKIYOMI_E2E=electron) in Electron. */
export class App {
  readonly home: string;
  /** Errors that a page threw or logged. Any that are left here fail the test. */
  readonly errors: string[] = [];
  readonly #start: () => Promise<Session>;
  session!: Session;

  constructor(home: string, start: () => Promise<Session>) {
    this.home = home;
    this.#start = start;
  }

  /** A new one after each restart. */
  get page(): Page {
    return this.session.page;
  }

  async start() {
    this.session = await this.#start();
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await this.page.addInitScript(holdPassingMessages);
    await this.page.evaluate(holdPassingMessages);
    await expect(this.page.getByRole('main')).toBeVisible();
  }

  async restart() {
    await this.session.stop();
    await this.start();
  }

  /** Waits until the screen that `action` leads away from is gone, so that no later step lands on it. */
  async leave(action: () => Promise<unknown>) {
    const previous = await this.page.locator('main').elementHandle();
    await action();
    await previous!.waitForElementState('hidden');
  }

  /** Opens a screen, anew if it is the one shown. */
  go(screen: Screen, params?: NewParams) {
    const show = (hash: string) =>
      location.hash === hash ? dispatchEvent(new Event('hashchange')) : (location.hash = hash);
    return this.leave(() => this.page.evaluate(show, href(screen, params)));
  }

  /** Runs the command on the app's library. */
  command(...args: string[]) {
    return sakiyomi(this.home, args);
  }

  /** Answers the file picker that `action` opens. */
  choose(paths: string[], action: () => Promise<unknown>) {
    return this.session.choose(paths, action);
  }

  /** Accepts the file that `action` offers, and returns its path. */
  saved(action: () => Promise<unknown>) {
    return this.session.saved(action);
  }

  /** Drops files on the window. */
  async drop(files: { name: string; text: string }[]) {
    const dataTransfer = await this.page.evaluateHandle((dropped) => {
      const transfer = new DataTransfer();
      for (const { name, text } of dropped) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    for (const type of ['dragenter', 'dragover', 'drop'])
      await this.page.dispatchEvent('main', type, { dataTransfer });
  }

  /** Runs axe on what is shown. The themes differ only in colour, so one gets only the rules about colour. */
  async expectAccessible() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await this.page.evaluate(() => {
        const ending = document
          .getAnimations()
          .filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
        for (const animation of ending) animation.finish();
      });
      const violations = await this.page.evaluate(
        async (runOnly) => (await window.axe.run({ resultTypes: ['violations'], ...runOnly })).violations,
        colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {},
      );
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
      expect(found, `axe, ${colorScheme}`).toEqual([]);
    }
  }
}

/** Leaves a data folder as a first start does, once the samples have been scanned and the day's backup is made. */
async function settle(folder: string) {
  const server = await startServer(folder);
  const file = join(folder, LIBRARY_NAME);
  const db = openReader(file);
  const isSettled = () => nextScans(db, { limit: 1 }).length === 0 && listBackups(file).length > 0;
  try {
    await expect.poll(isSettled, { timeout: 200_000 }).toBe(true);
  } finally {
    db.close();
    await server.stop();
  }
}

export const test = base.extend<{ app: App; isFirstStart: boolean }, { settledHome: string }>({
  /** Otherwise a test gets a copy of a settled folder, and neither pays for the first start's work nor races with it. */
  isFirstStart: [false, { option: true }],
  settledHome: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const folder = join(project.outputDir, `settled-${workerIndex}`);
      await settle(folder);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  app: async ({ playwright, launchOptions, isFirstStart, settledHome }, use, info) => {
    const home = info.outputPath('home');
    mkdirSync(home, { recursive: true });
    if (!isFirstStart) cpSync(settledHome, home, { recursive: true });
    const start = () =>
      onDesktop ? startDesktop(playwright, home) : startBrowser(playwright, launchOptions, home);
    const app = new App(home, start);
    try {
      await app.start();
      await use(app);
    } finally {
      await app.session?.stop();
    }
    expect(app.errors).toEqual([]);
  },
});
