import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { cannotWrite } from './disk.ts';

/** Reads a small file of preferences. One that is missing or damaged holds none. */
export function readJsonObject(file: string): Record<string, unknown> {
  try {
    return v.parse(v.record(v.string(), v.unknown()), JSON.parse(readFileSync(file, 'utf8').trim()));
  } catch {
    return {};
  }
}

/** Changes some keys and keeps the rest, a later version's too. A crash leaves the old file or the new, whole. */
export function updateJsonObject(file: string, changes: Readonly<Record<string, unknown>>): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify({ ...readJsonObject(file), ...changes }, null, 2)}\n`);
    renameSync(draft, file);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
