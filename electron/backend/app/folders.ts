import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FolderListing } from '../../../core/contract/app.ts';
import { cannotRead, isFolder } from '../disk.ts';
import type { Handles } from '../handles.ts';

/** A folder's parent and its visible subfolders, for a page that has to draw its own folder picker. */
export async function listFolder(path: string, handles: Handles): Promise<FolderListing> {
  const entries = await readdir(path, { withFileTypes: true }).catch((error: unknown) => {
    throw cannotRead(path, error);
  });
  const names: string[] = [];
  for (const entry of entries) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory() || (entry.isSymbolicLink() && (await isFolder(join(path, entry.name))))) {
      names.push(entry.name);
    }
  }
  names.sort(new Intl.Collator(undefined, { numeric: true }).compare);
  return {
    folder: handles.issue(path),
    path,
    parent: dirname(path) === path ? null : handles.issue(dirname(path)),
    children: names.map((name) => handles.issue(join(path, name))),
  };
}
