import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Backup } from '../../../core/library/backup.ts';
import { backupFolder, listBackups } from '../../../db/backups.ts';
import { makeFolder } from '../../../db/drafts.ts';
import type { Preferences } from '../app/preferences.ts';
import { LIBRARY_NAME } from '../data-folder.ts';

/** Which file is the library, and where its backups are. */
export class LibraryPlace {
  /** The library in the data folder, which is the user's until they choose another. */
  readonly usual: string;
  readonly #preferences: Preferences;
  #named: string | undefined;

  /** `named` is the file of `--library`, which overrules the settings. */
  constructor(preferences: Preferences, named?: string) {
    this.usual = join(preferences.folder, LIBRARY_NAME);
    this.#preferences = preferences;
    this.#named = named;
  }

  get isNamed(): boolean {
    return this.#named !== undefined;
  }

  get file(): string {
    return this.#named ?? this.#preferences.library ?? this.usual;
  }

  /** On this computer's own disk. The user's library keeps this folder wherever it moves. */
  get localBackups(): string {
    const { file, usual } = this;
    if (file === (this.#preferences.library ?? usual)) return backupFolder(usual);
    if (dirname(file) === dirname(usual)) return backupFolder(file);
    return join(dirname(usual), 'backups', createHash('sha256').update(file).digest('hex').slice(0, 16));
  }

  get backups(): Backup[] {
    return listBackups(this.file, this.localBackups);
  }

  /** The file to open. A library is made unasked only at the first start, and for `--library`. */
  find(): { file: string; mayCreate: boolean } {
    if (!this.isNamed) this.#preferences.checkReadable();
    const { file } = this;
    const wasUsed = existsSync(backupFolder(file));
    const isAbsent = !existsSync(file);
    const isFirstStart = this.#preferences.library === undefined && !wasUsed && isAbsent;
    // A script may name an empty file, as from `mktemp`. One that has backups was a library once.
    return { file, mayCreate: this.isNamed ? isAbsent || !wasUsed : isFirstStart };
  }

  /** The folder of backups is how a later start knows that it is not the first. */
  markUsed(): void {
    try {
      if (!this.isNamed) makeFolder(backupFolder(this.usual));
    } catch {
      // Nor can a library be made in a data folder that is read-only.
    }
  }

  choose(file: string): void {
    this.#preferences.chooseLibrary(file === this.usual ? undefined : file);
    this.#named = undefined;
  }
}
