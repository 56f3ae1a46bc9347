import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { runElectron } from '../../build/launcher/electron.mjs';
import { scratchFolder } from '../support/backend.ts';
import { ROOT } from '../support/shared.ts';

test.each(['18.20.4', '20.18.0', '21.7.0', '22.11.0'])(
  'Node %s is told in one line that it is too old',
  (node) => {
    const pretend = join(scratchFolder(), 'pretend.cjs');
    writeFileSync(pretend, `Object.defineProperty(process.versions, 'node', { value: '${node}' });`);
    const args = ['--require', pretend, join(ROOT, 'build/launch.mjs'), 'start'];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: `Sakiyomi needs Node 24, 22.12+ or 20.19+, and this is Node ${node}.\n`,
    });
  },
);

test('an Electron that cannot start gives its reason in one line', async () => {
  expect(await runElectron(join(scratchFolder(), 'absent'), [])).toMatch(
    /^Electron could not start \(.*ENOENT\)$/,
  );
});

test.each([
  ['core/a.js', "import 'node:fs';", false],
  ['core/board/a.js', "import '../../db/open.ts';", false],
  ['core/a.js', 'document.title = "";', false],
  ['db/a.js', "import '../electron/dist.ts';", false],
  ['renderer/app/a.js', "import '../../db/open.ts';", false],
  ['electron/backend/a.js', "import 'electron';", false],
  ['electron/backend/a.js', "import 'better-sqlite3';", false],
  ['electron/backend/a.js', "import '../../db/open.ts';", true],
  ['renderer/app/a.js', "import '../../core/fault.ts';", true],
])('lint decides whether %s may say %s', async (filePath, code, isAllowed) => {
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    isAllowed ? [] : [expect.stringMatching(/^no-restricted-/)],
  );
});
