import * as v from 'valibot';
import { settingsSchema, type Settings } from '../settings.ts';
import { call } from './define.ts';
import { fileHandle, nothing, text, type FileHandle } from './values.ts';

/** What the page may send as one message, such as a pasted record or a picture to save. */
export const MAX_MESSAGE_BYTES = 128 * 2 ** 20;
export const MAX_UPLOAD_BYTES = 8 * 2 ** 30;

export const RECORD_EXTENSIONS = ['sgf', 'gib', 'ngf', 'ugf', 'ugi'] as const;
export const IMPORT_EXTENSIONS = [...RECORD_EXTENSIONS, 'zip'] as const;

/** Records to read, a folder, or one file of any kind that is used where it lies. */
const PICKS = ['files', 'folder', 'installed'] as const;
export type PickKind = (typeof PICKS)[number];

export interface FolderListing {
  readonly folder: FileHandle;
  /** The folder's path, to be shown. */
  readonly path: string;
  readonly parent: FileHandle | null;
  readonly children: readonly FileHandle[];
  /** Empty unless they were asked for. */
  readonly files: readonly FileHandle[];
}

export const appContract = {
  'settings.get': call<Settings>()(nothing),
  'settings.set': call<Settings>()(v.partial(settingsSchema)),
  /** Lists a folder, the home folder by default, for a host that has no dialogs of its own. */
  'host.folders': call<FolderListing>()(
    v.object({ folder: v.optional(fileHandle), withFiles: v.optional(v.boolean()) }),
  ),
  'host.pick': call<FileHandle[]>()(v.object({ kind: v.picklist(PICKS) })),
  /** Keeps data that the page made, until it is saved. */
  'host.hold': call<FileHandle>()(v.object({ name: text(4096), base64: text(MAX_MESSAGE_BYTES) })),
  /** Answers false if the user thought better of it. */
  'host.save': call<boolean>()(v.object({ file: fileHandle })),
  'host.revealLibrary': call()(nothing),
};
