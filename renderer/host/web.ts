import { mount, unmount } from 'svelte';
import { IMPORT_EXTENSIONS } from '../../core/contract/app.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import FolderPicker from './FolderPicker.svelte';
import type { Host } from './types.ts';
import { filesOfDrop, uploadAll } from './upload.ts';

/** Time enough for the browser to start the download. */
const BLOB_LIFE_MS = 60_000;

function download(href: string, name: string): Promise<boolean> {
  Object.assign(document.createElement('a'), { href, download: name }).click();
  return Promise.resolve(true);
}

function chooseFiles(): Promise<File[]> {
  const accept = IMPORT_EXTENSIONS.map((extension) => `.${extension}`).join(',');
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** A browser tells a page no path, so the page picks from the folders that the backend lists. */
function pick(fileTitle?: string): Promise<FileHandle | null> {
  return new Promise((resolve) => {
    const ondone = (folder: FileHandle | null): void => {
      void unmount(picker);
      resolve(folder);
    };
    const picker = mount(FolderPicker, { target: document.body, props: { ondone, fileTitle } });
  });
}

export const webHost: Host = {
  pickFiles: async () => uploadAll((await chooseFiles()).map((file) => ({ name: file.name, file }))),
  pickFolder: () => pick(),
  pickInstalled: pick,
  receiveDrop: async (transfer) => uploadAll(await filesOfDrop(transfer)),
  save(name, data) {
    const url = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
    setTimeout(() => URL.revokeObjectURL(url), BLOB_LIFE_MS);
    return download(url, name);
  },
  saveFile: ({ id, name }) => download(`download?${new URLSearchParams({ id }).toString()}`, name),
};
