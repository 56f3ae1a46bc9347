// Starts the packaged app in `release/` on a record, and checks that the game opens in Review and is stored.
// The fuses turn off the inspector that Playwright's Electron launcher needs, so it attaches to Chromium instead.
import { chromium, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './launcher/run.mjs';

const TIMEOUT_MS = 60_000;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'linux-unpacked/sakiyomi',
  win32: 'win-unpacked/Sakiyomi.exe',
  darwin: `${process.arch === 'arm64' ? 'mac-arm64' : 'mac'}/Sakiyomi.app/Contents/MacOS/Sakiyomi`,
};

const home = mkdtempSync(join(tmpdir(), 'sakiyomi-smoke-'));
const record = join(home, 'game.sgf');
writeFileSync(record, '(;SZ[9]PB[Smoke Black]PW[Smoke White];B[ee];W[cc])');

const executable = join(ROOT, 'release', EXECUTABLES[process.platform] ?? '');
const app = spawn(executable, ['--remote-debugging-port=0', record], {
  env: { ...process.env, SAKIYOMI_HOME: home },
  timeout: 3 * TIMEOUT_MS,
});

async function debuggerAddress(): Promise<string> {
  for await (const line of createInterface(app.stderr)) {
    console.error(line);
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The app ended before it opened a window.');
}

try {
  const [context] = (await chromium.connectOverCDP(await debuggerAddress())).contexts();
  const page = context.pages().at(0) ?? (await context.waitForEvent('page', { timeout: TIMEOUT_MS }));
  await expect(page.getByRole('main', { name: 'Review' })).toContainText('Smoke Black', {
    timeout: TIMEOUT_MS,
  });
  expect(existsSync(join(home, 'library.sqlite'))).toBe(true);
  console.log('The packaged app opened a record in Review.');
} finally {
  app.kill();
}
