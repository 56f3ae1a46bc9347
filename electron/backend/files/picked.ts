import { basename, dirname } from 'node:path';
import { compareNames } from '../../../core/library/query.ts';

/** The order of a book's files: 9, 10, 100. */
export const byName = (a: { name: string }, b: { name: string }): number => compareNames(a.name, b.name);

/**
 * What to call several SGF files that were picked together: their folder, as if it had been picked itself. Where that
 * is not known, as in a browser, it is the words that their names start with, or else the first and the last of them.
 */
export function sharedName(paths: readonly string[]): string | null {
  const files = paths.filter((path) => /\.sgf$/i.test(path));
  if (files.length < 2) return null;
  const folder = basename(dirname(files[0])).trim();
  if (/[^.]/.test(folder) && files.every((file) => dirname(file) === dirname(files[0]))) return folder;
  const names = files.map((file) => basename(file).slice(0, -'.sgf'.length)).sort(compareNames);
  const words = names[0].match(/\P{L}*\p{L}+/gu) ?? [];
  for (let count = words.length; count > 0; count--) {
    const start = words.slice(0, count).join('');
    if (names.every((name) => name.startsWith(start))) return start;
  }
  return `${names[0]}–${names[names.length - 1]}`;
}
