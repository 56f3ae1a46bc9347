import { defineConfig } from '@playwright/test';
import { findBrowser } from './build/launcher/programs.mjs';

export default defineConfig({
  testDir: 'test/e2e',
  // Generous, because no test asserts speed and a busy machine must not fail one.
  timeout: 240_000,
  expect: { timeout: 40_000, toPass: { timeout: 40_000 } },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    actionTimeout: 40_000,
    launchOptions: { executablePath: findBrowser() },
  },
});
