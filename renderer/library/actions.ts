import type { InputOf } from '../../core/api.ts';
import { gameFileStem } from '../../core/library/game.ts';
import { call, startJob } from '../backend/client.ts';
import { host } from '../host/host.ts';
import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/library/index.ts';
import { toast } from '../ui/toast.svelte.ts';
import { reportLibraryFault } from './words.ts';

/** The import's progress, its report and any failure are shown by `Importer`. */
export function startImport(input: InputOf<'library.import'>): void {
  if (input.pasted || input.files?.length) startJob('library.import', input);
}

export const importFiles = async (): Promise<void> => startImport({ files: await host.pickFiles() });

export async function importFolder(): Promise<void> {
  const folder = await host.pickFolder();
  if (folder) startImport({ files: [folder] });
}

export const importText = (text: string): void =>
  startImport({ pasted: { name: m.import.pastedName, text } });

export const setFavourite = (ids: readonly number[], value: boolean): Promise<void> =>
  call('library.flag', { ids, flag: 'favourite', value }).catch(reportLibraryFault);

export async function setTrashed(ids: readonly number[], value: boolean): Promise<void> {
  const set = (isTrashed: boolean): Promise<void> =>
    call('library.flag', { ids, flag: 'trashed', value: isTrashed });
  await set(value);
  toast((value ? m.selection.trashed : m.selection.restored)(ids.length), {
    action: { label: common.undo, onselect: () => void set(!value) },
  });
}

/** One game is saved as a file, and several into a folder. Without ids, all are. */
export async function exportGames(ids?: readonly number[]): Promise<void> {
  if (ids?.length === 1) {
    const game = await call('library.game', { id: ids[0] });
    await host.save(`${gameFileStem(game)}.sgf`, game.sgf);
    return;
  }
  const folder = await host.pickFolder();
  if (folder) startJob('library.export', { folder, subfolder: 'Sakiyomi', ids });
}

export async function saveOriginal(id: number): Promise<void> {
  await host.saveFile(await call('library.originalFile', { id }));
}
