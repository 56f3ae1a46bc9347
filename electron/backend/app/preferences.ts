import { join } from 'node:path';
import { parseSettings, type Settings } from '../../../core/settings.ts';
import { LIBRARY_NAME } from '../data-folder.ts';
import { readJsonObject, updateJsonObject } from '../json-file.ts';

/** The settings, and the library's place, in a file beside the default library. */
export class Preferences {
  readonly #folder: string;
  readonly #file: string;
  #stored: Record<string, unknown>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, 'settings.json');
    this.#stored = readJsonObject(this.#file);
  }

  get settings(): Settings {
    return parseSettings(this.#stored);
  }

  get library(): string {
    const { library } = this.#stored;
    return typeof library === 'string' ? library : join(this.#folder, LIBRARY_NAME);
  }

  update(changes: Partial<Settings & { library: string }>): void {
    updateJsonObject(this.#file, changes);
    this.#stored = readJsonObject(this.#file);
  }
}
