import { mount, unmount } from 'svelte';
import { IMPORT_EXTENSIONS } from '../../core/contract/app.ts';
import type { Reply } from '../../core/contract/messages.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import { Fault, makeFaultData, reviveFault } from '../../core/fault.ts';
import FolderPicker from './FolderPicker.svelte';
import type { Host } from './types.ts';

const PARALLEL_UPLOADS = 4;

export interface NamedFile {
  /** With the folders that it was found in. */
  readonly name: string;
  readonly file: File;
}

const isImportable = (name: string): boolean =>
  IMPORT_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // The browser gives a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children.filter(({ name }) => !name.startsWith('.'));
    children.push(...batch);
  }
}

/** Every dropped file, and the records in every dropped folder. */
async function filesOfDrop({ items }: DataTransfer): Promise<NamedFile[]> {
  const found: NamedFile[] = [];
  const folders: FileSystemDirectoryEntry[] = [];
  // The items are gone once the event is over, so they are all taken before the first await.
  for (const item of items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) found.push({ name: file.name, file });
  }
  for (const folder of folders) {
    for (const entry of await childrenOf(folder)) {
      if (entry.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
      else if (isImportable(entry.name)) {
        const file = await new Promise<File>((resolve, reject) =>
          (entry as FileSystemFileEntry).file(resolve, reject),
        );
        found.push({ name: entry.fullPath.slice(1), file });
      }
    }
  }
  return found;
}

async function upload({ name, file }: NamedFile): Promise<FileHandle> {
  const url = `upload?${new URLSearchParams({ name }).toString()}`;
  const response = await fetch(url, { method: 'POST', body: file }).catch((error: unknown) => {
    const cause = makeFaultData(error).message;
    throw new Fault('cannot-read', `${name} cannot be read: ${cause}`, { file: name, cause });
  });
  const result = (await response.json()) as Reply<FileHandle>;
  if (!result.ok) throw reviveFault(result.fault);
  return result.value;
}

async function uploadAll(files: readonly NamedFile[]): Promise<FileHandle[]> {
  const handles: FileHandle[] = [];
  const queue = files.entries();
  const drain = async (): Promise<void> => {
    for (const [index, file] of queue) handles[index] = await upload(file);
  };
  await Promise.all(Array.from({ length: PARALLEL_UPLOADS }, drain));
  return handles;
}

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
