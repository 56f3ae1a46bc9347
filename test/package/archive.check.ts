import { extractAll, extractFile, listPackage } from '@electron/asar';
import iconv from 'iconv-lite';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { RECORD_EXTENSIONS } from '../../core/contract/app.ts';
import { bundledProblems } from '../../db/pack/index.ts';
import { launch, openPage } from '../electron/launch.ts';
import { scratchFolder } from '../support/backend.ts';
import { ROOT } from '../support/shared.ts';

const PLIST = '<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><dict></dict></plist>';
const HELPER = 'Electron.app/Contents/Frameworks/Electron Helper.app/Contents';

/** The least that electron-builder takes for Electron on each system. */
const SYSTEMS = {
  linux: { resources: 'linux-unpacked/resources', files: ['electron'] },
  win: { resources: 'win-unpacked/resources', files: ['electron.exe'] },
  mac: {
    resources: 'mac/Sakiyomi.app/Contents/Resources',
    files: [
      'Electron.app/Contents/Info.plist',
      'Electron.app/Contents/MacOS/Electron',
      'Electron.app/Contents/Resources/default_app.asar',
      `${HELPER}/Info.plist`,
      `${HELPER}/MacOS/Electron Helper`,
    ],
  },
};

const BELONGS = [
  /^package\.json$/,
  /^dist\/main\/[\w-]+\.js$/,
  /^dist\/preload\/index\.cjs$/,
  /^dist\/worker\/[\w-]+\.cjs$/,
  /^dist\/renderer\/(index\.html|assets\/[\w-]+\.(js|css|svg|png))$/,
  /^node_modules\/chardetng-wasm\/(package\.json|LICENSE|dist\/\w+\.wasm)$/,
  /^node_modules\/better-sqlite3\/(package\.json|LICENSE|lib\/.+\.js|prebuilds\/[\w-]+\.node)$/,
];

/** Packs the app around a placeholder, and returns its resources folder. */
function pack(system: keyof typeof SYSTEMS) {
  const [placeholder, output] = [scratchFolder(), scratchFolder()];
  for (const file of SYSTEMS[system].files) {
    mkdirSync(dirname(join(placeholder, file)), { recursive: true });
    writeFileSync(join(placeholder, file), file.endsWith('.plist') ? PLIST : '');
  }
  const args = ['build/launch.mjs', 'dist', `--${system}`, 'dir', '--x64', `-c.directories.output=${output}`];
  const env = { ...process.env, NODE_ENV: 'production', ELECTRON_STUB: placeholder };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return join(output, SYSTEMS[system].resources);
}

test.each([
  ['linux', ['linux-x64']],
  ['win', ['win32-x64']],
  ['mac', ['darwin-x64', 'darwin-arm64']],
] as const)('the archive for %s holds what it should and nothing else', (system, addons) => {
  const resources = pack(system);
  const entries = listPackage(join(resources, 'app.asar'), { isPack: false }).map((path) =>
    path.slice(1).replaceAll('\\', '/'),
  );
  const files = entries.filter((path) => !entries.some((other) => other.startsWith(`${path}/`)));
  expect(files.filter((path) => !BELONGS.some((pattern) => pattern.test(path)))).toEqual([]);
  expect(BELONGS.filter((pattern) => !files.some((path) => pattern.test(path)))).toEqual([]);

  const unpacked = [
    'dist/worker/index.cjs',
    'node_modules/chardetng-wasm/dist/chardetng_wasm_bg.wasm',
    ...addons.map((name) => `node_modules/better-sqlite3/prebuilds/${name}.node`),
  ];
  expect(unpacked.filter((path) => !existsSync(join(resources, 'app.asar.unpacked', path)))).toEqual([]);
  const licences = (path: string) => readFileSync(join(resources, 'licenses', path), 'utf8');
  expect(licences('renderer/LICENSES.md')).toContain('svelte');
  expect(licences('worker/LICENSES.md')).toContain('iconv-lite');
  expect(licences('better-sqlite3/LICENSE')).toContain('MIT');

  const { homepage, desktopName } = JSON.parse(
    String(extractFile(join(resources, 'app.asar'), 'package.json')),
  );
  expect([URL.canParse(homepage), desktopName]).toEqual([true, 'app.sakiyomi.desktop']);

  if (system !== 'mac') return;
  const plist = readFileSync(join(resources, '../Info.plist'), 'utf8');
  for (const extension of RECORD_EXTENSIONS) expect(plist).toContain(`<string>${extension}</string>`);
});

async function inWorker(file: string, name: string, input: unknown) {
  const worker = new Worker(file, { workerData: { role: 'engine' } });
  worker.postMessage({ name, input });
  const [output] = await once(worker, 'message');
  await worker.terminate();
  return output;
}

test('the packed backend, worker, SQLite addon, encoding detector and problem pack run', async () => {
  const app = scratchFolder();
  extractAll(join(pack('linux'), 'app.asar'), app);
  const { electron } = await launch({ app });
  const { window, ask } = await openPage(electron);
  expect(window.options.webPreferences.preload).toBe(join(app, 'dist/preload/index.cjs'));
  const pasted = { name: 'game.sgf', text: '(;SZ[9];B[ee];W[cc];B[gg])' };
  expect(await ask('library.import', { pasted })).toMatchObject({ ok: true, value: { games: 1 } });
  const file = join(scratchFolder(), 'polish.sgf');
  writeFileSync(file, iconv.encode('(;PB[Łucja Żórawska]PW[Paweł Świątek];B[aa])', 'windows-1250'));
  const output = await inWorker(join(app, 'dist/worker/index.cjs'), 'importBatches', [
    { name: 'a', path: file },
  ]);
  expect(output).toMatchObject({
    value: { value: { portions: [{ games: [{ head: { black: 'Łucja Żórawska' } }] }] } },
  });
  const { id, answers } = bundledProblems().at(-1)!;
  expect(await ask('problems.get', [id])).toMatchObject({ ok: true, value: [{ id, answers }] });
});
