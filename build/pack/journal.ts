import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const digestOf = (...parts: readonly string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);

/** Changes with any file under the folders, but for those that `isLeftOut` names. */
export function sourceDigest(folders: readonly string[], isLeftOut: (name: string) => boolean): string {
  const texts = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(?:ts|json)$/.test(name) && !isLeftOut(name))
      .sort()
      .map((name) => readFileSync(join(folder, name), 'utf8')),
  );
  return digestOf(...texts);
}

/** Ends each entry, so that one which a stop cut short can be told. */
const END = '\t.';

/** The results of dear steps, each written down as it is reached, so that no run repeats an earlier one's work. */
export class Journal {
  readonly #file: string;
  readonly #entries = new Map<string, string>();

  constructor(file: string) {
    this.#file = file;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, '\n');
    for (const line of readFileSync(file, 'utf8').split('\n')) {
      const [key, value] = line.split('\t');
      if (line.endsWith(END)) this.#entries.set(key, value);
    }
  }

  /** The result of a step, which `parts` must tell from every other. It has to be plain data. */
  async recall<T>(parts: readonly string[], work: () => T | Promise<T>): Promise<T> {
    const key = `${parts[0]} ${digestOf(...parts)}`;
    let value = this.#entries.get(key);
    if (value === undefined) {
      value = JSON.stringify(await work());
      this.#entries.set(key, value);
      appendFileSync(this.#file, `${key}\t${value}${END}\n`);
    }
    return JSON.parse(value) as T;
  }
}
