import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/backend.ts';
import { startServer } from '../support/command.ts';
import { ROOT } from '../support/shared.ts';

const INSTALL_LIMIT_MS = 20 * 60_000;
const LADDER = '(;SZ[9]AB[dc][cd][ee]AW[dd]MA[dd]PL[B])';

/** A user's shell has none of what npm and the test runner set for their own scripts. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV$)/.test(name)),
);
const npm = (cwd: string, ...args: string[]) => execFileSync('npm', args, { cwd, env, stdio: 'pipe' });

function tarball() {
  const folder = scratchFolder();
  npm(ROOT, 'pack', '--pack-destination', folder);
  return [join(folder, readdirSync(folder)[0])];
}

/** Without `--install-links`, npm links to a clone that it then deletes. */
const gitUrl = () => ['--install-links', `git+${pathToFileURL(ROOT).href}`];

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, the command opens the app, imports, solves and draws terrain',
  async (_, source) => {
    const [prefix, home] = [scratchFolder(), scratchFolder()];
    npm(home, 'install', '--global', '--prefix', prefix, ...source());
    const command = join(prefix, 'bin', 'sakiyomi');
    const run = (...args: string[]) =>
      execFileSync(command, args, {
        cwd: home,
        env: { ...env, SAKIYOMI_HOME: home },
        encoding: 'utf8',
        stdio: 'pipe',
      });
    writeFileSync(join(home, 'game.sgf'), '(;SZ[9];B[cc];W[gg];B[cg];W[gc])');
    writeFileSync(join(home, 'ladder.sgf'), LADDER);

    expect(JSON.parse(run('import', '--json', 'game.sgf'))).toMatchObject({ games: 1 });
    expect(JSON.parse(run('solve', '--json', 'ladder.sgf'))).toMatchObject({
      verdict: 'captures',
      targets: ['D6'],
    });
    expect(JSON.parse(run('terrain', '--json', 'game.sgf')).map).toHaveLength(9);
    expect(run('terrain', '--svg', 'game.sgf')).toContain('<svg');

    const { url, stop } = await startServer(home, [command]);
    onTestFinished(stop);
    const script = /src="(.*?\.js)"/.exec(await (await fetch(url)).text())![1];
    expect((await fetch(new URL(script, url))).status).toBe(200);
  },
  INSTALL_LIMIT_MS,
);
