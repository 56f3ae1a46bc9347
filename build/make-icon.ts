// Draws the packages' icon from the app's own: `npx tsx build/make-icon.ts`.
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser } from './launcher/programs.mjs';
import { ROOT } from './launcher/run.mjs';

/** The largest that macOS uses. electron-builder derives the other sizes and formats. */
const SIDE = 1024;

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
await page.goto(pathToFileURL(join(ROOT, 'renderer/app/icon.svg')).href);
await page.screenshot({ path: join(ROOT, 'build/icons/icon.png'), omitBackground: true });
await browser.close();
