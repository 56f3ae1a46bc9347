import { join } from 'node:path';
import { Fault } from '../../../core/fault.ts';
import { parseSettings, type Settings } from '../../../core/settings.ts';
import { setAside } from '../../../db/drafts.ts';
import { readJsonObject, updateJsonObject, type JsonObject } from '../data-folder.ts';

/** The settings, and the library that the user has chosen, in a file of the data folder. */
export class Preferences {
  readonly folder: string;
  readonly #file: string;
  /** Null if the file is damaged. */
  #stored: JsonObject | null = null;

  constructor(folder: string) {
    this.folder = folder;
    this.#file = join(folder, 'settings.json');
    this.reload();
  }

  get settings(): Settings {
    return parseSettings(this.#stored ?? {});
  }

  /** Undefined for the usual one. */
  get library(): string | undefined {
    const library = this.#stored?.library;
    return typeof library === 'string' ? library : undefined;
  }

  reload(): void {
    const stored = readJsonObject(this.#file);
    const library = stored?.library;
    this.#stored = library === undefined || (typeof library === 'string' && library !== '') ? stored : null;
  }

  /** Without the file, nobody knows which library is the user's. */
  checkReadable(): void {
    this.reload();
    if (this.#stored) return;
    throw new Fault(
      'settings.damaged',
      `${this.#file} is damaged, and it is what says where the library is. Mend it, or open Sakiyomi to locate the library.`,
      { file: this.#file },
    );
  }

  update(changes: Partial<Settings>): void {
    this.checkReadable();
    updateJsonObject(this.#file, changes);
    this.reload();
  }

  /** This alone gets past a damaged file, which is kept under another name. */
  chooseLibrary(library: string | undefined): void {
    this.reload();
    if (!this.#stored) setAside(this.#file);
    updateJsonObject(this.#file, { library });
    this.reload();
  }
}
