import { unzipSync, zipSync } from 'fflate';
import { readFileSync, writeFileSync } from 'node:fs';

export function readCorpus(zip: string): string[] {
  const decoder = new TextDecoder();
  return Object.values(unzipSync(readFileSync(zip))).map((bytes) => decoder.decode(bytes));
}

const MOVE = /;\s*([BW])\[([a-s])([a-s])\]/g;
const mirrored = (letter: string) => String.fromCharCode(2 * 'j'.charCodeAt(0) - letter.charCodeAt(0));

/** Round 0 is the game itself. Later rounds turn it, end it that many moves sooner and rename its players. */
function derive(sgf: string, round: number): string {
  if (round === 0) return sgf;
  let left = (sgf.match(MOVE)?.length ?? 0) - round;
  return sgf
    .replace(/\bP[BW]\[[^\]]*/g, (name) => `${name} ${'一二三四五六七八九'[round % 9]}`)
    .replace(MOVE, (_, colour: string, x: string, y: string) =>
      left-- > 0 ? `;${colour}[${round & 1 ? mirrored(x) : x}${round & 2 ? mirrored(y) : y}]` : ';',
    );
}

/** Writes games `from` to `to` of the endless derived series as a zip of single files. */
export function writeDerived(path: string, corpus: readonly string[], from: number, to: number): void {
  const files: Record<string, Uint8Array> = {};
  for (let game = from; game < to; game++) {
    files[`${game}.sgf`] = Buffer.from(
      derive(corpus[game % corpus.length], Math.floor(game / corpus.length)),
    );
  }
  writeFileSync(path, zipSync(files, { level: 1 }));
}
