import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import type { FoundKataGo, KataGoSetup } from '../../../core/contract/katago.ts';
import { DEFAULT_VISITS, VISIT_CHOICES } from '../../../core/katago/analysis.ts';
import { readJsonObject, updateJsonObject } from '../data-folder.ts';
import { isFile } from './engine.ts';

const absolutePath = v.fallback(v.nullable(v.pipe(v.string(), v.check(isAbsolute))), null);
const setupSchema = v.object({
  program: absolutePath,
  network: absolutePath,
  visits: v.fallback(v.picklist(VISIT_CHOICES), DEFAULT_VISITS),
});

/** The set-up has a file of its own. The page can write the settings, and a library can come from anywhere. */
const setupFile = (folder: string): string => join(folder, 'katago.json');

export const readSetup = (folder: string): KataGoSetup =>
  v.parse(setupSchema, readJsonObject(setupFile(folder)) ?? {});

export const updateSetup = (folder: string, changes: Partial<KataGoSetup>): void =>
  updateJsonObject(setupFile(folder), changes);

export interface FoundInstallation extends Pick<FoundKataGo, 'source'> {
  readonly program: string;
  readonly network: string | null;
}

/** Homebrew's folders, which an app started from the Dock does not have on its PATH. */
const MAC_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin'];

const inside = (folder: string, pattern: RegExp): Promise<string[]> =>
  readdir(folder).then(
    (names) => names.filter((name) => pattern.test(name)).map((name) => join(folder, name)),
    () => [],
  );

async function filesAmong(paths: readonly (string | null)[]): Promise<string[]> {
  const checked = await Promise.all(paths.map(async (path) => (path && (await isFile(path)) ? [path] : [])));
  return checked.flat();
}

/** The smallest runs on any machine. A "human" network imitates weak players, and is no judge. */
async function networkIn(folders: readonly string[]): Promise<string | null> {
  const listed = await Promise.all(
    folders.map((folder) => inside(folder, /^(?!.*human).*\.(bin|txt)\.gz$/i)),
  );
  const files = await filesAmong(listed.flat());
  const sized = await Promise.all(files.map(async (file) => ({ file, size: (await stat(file)).size })));
  return sized.sort((a, b) => a.size - b.size).at(0)?.file ?? null;
}

/** Beside the program, where Homebrew and conda put theirs, and in KataGo's own folder. */
async function networkFoldersOf(program: string, home: string): Promise<string[]> {
  const bin = dirname(await realpath(program));
  return [bin, join(bin, '../share/katago'), join(bin, '../var/katago/weights'), join(home, '.katago')];
}

/** KaTrain's Python package, which holds a KataGo and a network: in the Mac app, and where pip and pipx put it. */
async function katrainPackages(launchers: readonly string[], home: string): Promise<string[]> {
  const real = await Promise.all(launchers.map((launcher) => realpath(launcher)));
  const prefixes = [...real.map((file) => dirname(dirname(file))), join(home, '.local')];
  const pythons = await Promise.all(prefixes.map((prefix) => inside(join(prefix, 'lib'), /^python3/)));
  return [
    '/Applications/KaTrain.app/Contents/Resources/katrain',
    ...[...pythons.flat(), ...prefixes.map((prefix) => join(prefix, 'Lib'))].map((folder) =>
      join(folder, 'site-packages/katrain'),
    ),
  ];
}

const katrainSchema = v.object({ engine: v.object({ katago: absolutePath, model: absolutePath }) });

/** The copies of KataGo on the PATH, and KaTrain's. None is run. */
export async function findKataGo(
  { PATH = '' } = process.env,
  home = homedir(),
  platform = process.platform,
): Promise<FoundInstallation[]> {
  const folders = [...PATH.split(delimiter), ...(platform === 'darwin' ? MAC_FOLDERS : [])].filter(
    isAbsolute,
  );
  const suffix = platform === 'win32' ? '.exe' : '';
  const onPath = (name: string): Promise<string[]> =>
    filesAmong(folders.map((folder) => join(folder, name + suffix)));

  const katrain = join(home, '.katrain');
  const config = readJsonObject(join(katrain, 'config.json'));
  const chosen = v.safeParse(katrainSchema, config);
  const { katago = null, model = null } = chosen.success ? chosen.output.engine : {};
  const packages = await katrainPackages(await onPath('katrain'), home);
  const bundled = platform === 'darwin' ? 'katago-osx' : `katago${suffix}`;
  const katrainPrograms = await filesAmong([
    katago,
    ...packages.map((each) => join(each, 'KataGo', bundled)),
  ]);
  const katrainNetwork =
    (await filesAmong([model])).at(0) ??
    (await networkIn([katrain, ...packages.map((each) => join(each, 'models'))]));

  const found = new Map<string, FoundInstallation>();
  for (const program of await onPath('katago')) {
    const network = (await networkIn(await networkFoldersOf(program, home))) ?? katrainNetwork;
    const real = await realpath(program);
    if (!found.has(real)) found.set(real, { source: 'system', program, network });
  }
  for (const program of katrainPrograms)
    found.set(await realpath(program), { source: 'katrain', program, network: katrainNetwork });
  return [...found.values()];
}
