import { IMPORT_EXTENSIONS } from '../../core/contract/app.ts';
import type { Reply } from '../../core/contract/messages.ts';
import type { FileHandle } from '../../core/contract/values.ts';
import { Fault, makeFaultData, reviveFault } from '../../core/fault.ts';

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
export async function filesOfDrop({ items }: DataTransfer): Promise<NamedFile[]> {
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

export async function uploadAll(files: readonly NamedFile[]): Promise<FileHandle[]> {
  const handles: FileHandle[] = [];
  const queue = files.entries();
  const drain = async (): Promise<void> => {
    for (const [index, file] of queue) handles[index] = await upload(file);
  };
  await Promise.all(Array.from({ length: PARALLEL_UPLOADS }, drain));
  return handles;
}
