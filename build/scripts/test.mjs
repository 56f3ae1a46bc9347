import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setUp } from '../launcher/bundle.mjs';
import { findBrowser } from '../launcher/programs.mjs';
import { readJson, ROOT, runTool, say, Stop } from '../launcher/run.mjs';

const UNIT_REPORT = 'node_modules/.cache/unit-report.json';
const E2E_REPORT = 'node_modules/.cache/e2e-report.json';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */
/** @typedef {{ numPassedTests: number, numFailedTests: number, numPendingTests: number }} VitestReport */
/** @typedef {{ stats: { expected: number, unexpected: number, skipped: number } }} PlaywrightReport */

/**
 * A step that fails with no failed test to show for it counts as one failure.
 * @param {boolean} didSucceed
 * @param {Partial<Tally>} [counts]
 * @returns {Tally}
 */
const tally = (didSucceed, { passed = 0, failed = 0, skipped = 0 } = {}) => ({
  passed,
  failed: didSucceed ? failed : Math.max(failed, 1),
  skipped,
});

/**
 * @param {string} tool
 * @param {...string} args
 * @returns {() => Promise<Tally>}
 */
const check =
  (tool, ...args) =>
  async () =>
    tally(await runTool(tool, args));

/** @returns {Promise<Tally>} */
async function unitTests() {
  const didSucceed = await runTool('vitest', [
    'run',
    '--reporter=default',
    '--reporter=json',
    `--outputFile=${UNIT_REPORT}`,
  ]);
  const report = /** @type {VitestReport | undefined} */ (readJson(UNIT_REPORT));
  return tally(didSucceed, {
    passed: report?.numPassedTests,
    failed: report?.numFailedTests,
    skipped: report?.numPendingTests,
  });
}

/** @returns {Promise<boolean>} */
async function hasBrowser() {
  if (process.env.SAKIYOMI_E2E === 'electron' || findBrowser()) return true;
  const { chromium } = await import('@playwright/test');
  return (
    existsSync(chromium.executablePath()) || runTool('@playwright/test:playwright', ['install', 'chromium'])
  );
}

/** @returns {Promise<Tally>} */
async function endToEndTests() {
  if (!(await hasBrowser())) {
    say('No browser was found, and none could be downloaded. Install Chromium or Chrome (on Debian,');
    say('"apt-get install chromium"), or set SAKIYOMI_BROWSER to its executable.');
    return tally(false);
  }
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: join(ROOT, E2E_REPORT) };
  const didSucceed = await runTool('@playwright/test:playwright', ['test', '--reporter=list,json'], { env });
  const stats = /** @type {PlaywrightReport | undefined} */ (readJson(E2E_REPORT))?.stats;
  return tally(didSucceed, { passed: stats?.expected, failed: stats?.unexpected, skipped: stats?.skipped });
}

/** @type {Record<string, () => Promise<Tally>>} */
const STEPS = {
  lint: check('eslint', '--max-warnings=0', '.'),
  format: check('prettier', '--check', '--log-level=warn', '.'),
  types: check('typescript:tsc'),
  svelte: check('svelte-check', '--fail-on-warnings', '--output=human'),
  unit: unitTests,
  e2e: endToEndTests,
};

/**
 * Runs every step, or those that are named, and goes on after one fails.
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function main(args) {
  const unknown = args.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown)
    throw new Stop(`There is no step "${unknown}". The steps are: ${Object.keys(STEPS).join(', ')}.`);
  const total = tally(true);
  /** @type {string[]} */
  const failedSteps = [];
  /** @param {string[]} names */
  const runInTurn = async (...names) => {
    for (const name of names.filter((each) => args.length === 0 || args.includes(each))) {
      console.log(`\n== ${name}`);
      const { passed, failed, skipped } = await STEPS[name]();
      total.passed += passed;
      total.failed += failed;
      total.skipped += skipped;
      if (failed > 0) failedSteps.push(name);
    }
  };

  // The checks of the source need neither SQLite nor a build, and the end-to-end tests spend much of their time waiting.
  let checked = Promise.resolve();
  await setUp({ onFetched: () => void (checked = runInTurn('lint', 'format', 'types', 'svelte')) });
  for (const report of [UNIT_REPORT, E2E_REPORT]) rmSync(join(ROOT, report), { force: true });
  await Promise.all([runInTurn('e2e'), checked.then(() => runInTurn('unit'))]);
  console.log('');
  if (total.skipped > 0) console.log(`Skipped, for want of GNU Go, KataGo or ../shared: ${total.skipped}`);
  if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(', ')}`);
  console.log(`${total.passed} passed, ${total.failed} failed`);
  process.exitCode = failedSteps.length > 0 ? 1 : 0;
}
