import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { FileHandle } from '../../core/contract/values.ts';
import { Fault } from '../../core/fault.ts';
import { safeFileName } from './disk.ts';

export interface HeldFile {
  readonly path: string;
  /** What the user calls it. For an upload, that is not the name that it is stored under. */
  readonly name: string;
  readonly isTemporary: boolean;
}

/** The files and folders that the page may speak of. It knows each by a random id, never by its path. */
export class Handles {
  readonly #files = new Map<string, HeldFile>();
  #folder: string | null = null;

  /** For a path that came from the user by way of the host or the command line. */
  issue(path: string, name = basename(path) || path): FileHandle {
    return this.#hold({ path, name, isTemporary: false });
  }

  /** A place to write a file, which is deleted when it is released or the backend closes. */
  temporary(name: string): { handle: FileHandle; path: string } {
    this.#folder ??= mkdtempSync(join(tmpdir(), 'sakiyomi-'));
    const path = join(this.#folder, randomUUID(), safeFileName(name));
    mkdirSync(dirname(path), { recursive: true });
    return { handle: this.#hold({ path, name, isTemporary: true }), path };
  }

  resolve({ id, name }: FileHandle): HeldFile {
    const file = this.#files.get(id);
    if (!file) throw new Fault('handle-expired', `${name} is no longer at hand. Choose it again.`, { name });
    return file;
  }

  async release({ id }: FileHandle): Promise<void> {
    const file = this.#files.get(id);
    this.#files.delete(id);
    if (file?.isTemporary) await rm(dirname(file.path), { recursive: true, force: true });
  }

  async close(): Promise<void> {
    this.#files.clear();
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true });
  }

  #hold(file: HeldFile): FileHandle {
    const id = randomUUID();
    this.#files.set(id, file);
    return { id, name: file.name };
  }
}
