import { defineConfig } from '@playwright/test';
import { findBrowser } from './build/launcher/programs.mjs';
import { SEEDED } from './test/support/command.ts';

/** A zone in which it is now about noon, so that no test sees the day turn. The sign of such a name is reversed. */
const hoursPastNoon = new Date().getUTCHours() - 12;
const timezoneId = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

/** Chromium heeds only the last such list, so this repeats those of Playwright's that bear on a test or go online. */
const DISABLED_FEATURES = [
  // The address bar's popups, and a spare renderer, cost a second of CPU time for each window.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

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
    timezoneId,
    actionTimeout: 40_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`, `--js-flags=${SEEDED}`],
    },
  },
});
