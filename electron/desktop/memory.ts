import { join } from 'node:path';
import * as v from 'valibot';
import { readJsonObject, updateJsonObject } from '../backend/json-file.ts';
import { appendToLog } from '../backend/log.ts';

const MAX_RECENT_FILES = 10;

const whole = v.pipe(v.number(), v.integer());
const placeSchema = v.object({ x: whole, y: whole, width: whole, height: whole, isMaximized: v.boolean() });
export type Place = v.InferOutput<typeof placeSchema>;

/** What the desktop shell remembers between runs. Failing to remember is never worth stopping for. */
export class Memory {
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, 'desktop.json');
  }

  get place(): Place | null {
    return v.parse(v.fallback(v.nullable(placeSchema), null), readJsonObject(this.#file).place);
  }

  /** The latest first. */
  get recentFiles(): string[] {
    return v.parse(v.fallback(v.array(v.string()), []), readJsonObject(this.#file).recentFiles);
  }

  remember(changes: { place?: Place; recentFiles?: readonly string[] }): void {
    try {
      updateJsonObject(this.#file, changes);
    } catch (error) {
      appendToLog(this.#folder, error);
    }
  }

  addRecentFiles(paths: readonly string[]): void {
    this.remember({ recentFiles: [...new Set([...paths, ...this.recentFiles])].slice(0, MAX_RECENT_FILES) });
  }
}
