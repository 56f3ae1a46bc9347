import * as v from 'valibot';
import type { FaultData } from '../fault.ts';
import type { Backup } from '../library/backup.ts';
import { call } from './define.ts';
import { fileHandle, nothing, text } from './values.ts';

/** A library that the user may want in place of the present one. */
export interface FoundLibrary {
  readonly path: string;
  /** ISO, in UTC. */
  readonly changed: string;
}

/** Why the library does not open. */
export interface Trouble {
  readonly fault: FaultData;
  /** Another library, in the data folder. */
  readonly usual: FoundLibrary | null;
  /** Where a restored or new library would go. Null if the user must choose a folder. */
  readonly target: string | null;
}

export interface AppInfo {
  readonly version: string;
  /** The library's path, to be shown. */
  readonly library: string;
  readonly isReadOnly: boolean;
  readonly trouble: Trouble | null;
}

export type MoveOutcome =
  | { readonly outcome: 'moved' | 'opened' | 'unchanged' }
  | { readonly outcome: 'occupied'; readonly found: FoundLibrary };

const name = text(255);
const folder = v.optional(fileHandle);

const remedy = v.variant('how', [
  v.object({ how: v.picklist(['retry', 'takeOver', 'usual']) }),
  v.object({ how: v.literal('locate'), folder: fileHandle }),
  v.object({ how: v.literal('restore'), name, folder }),
  v.object({ how: v.literal('new'), folder }),
]);
export type Remedy = v.InferOutput<typeof remedy>;

/** The library as a file: its place, its backups, and what to do when it does not open. Its topic is `settings`. */
export const storageContract = {
  'app.info': call<AppInfo>()(nothing),
  /** If the folder has a library already, nothing is done until `ifOccupied` says which to use. */
  'app.moveLibrary': call<MoveOutcome>()(
    v.object({ folder: fileHandle, ifOccupied: v.optional(v.picklist(['open', 'replace'])) }),
  ),
  /** Tries a remedy for the trouble. `app.info` then tells whether any is left. */
  'app.recover': call()(remedy),

  'library.backups': call<{ folders: string[]; backups: Backup[] }>()(nothing),
  'library.backUp': call()(nothing),
  'library.restore': call()(v.object({ name })),
};
