// Life and death and races beside GNU Go, by the shared tools: `npm run bench life [PROBLEMS A SHELF]`.
import { execFileSync } from 'node:child_process';
import { BLACK } from '../../core/board/colour.ts';
import { LifeReader } from '../../core/reader/life/reader.ts';
import { diagramOf, questionFor } from '../core/reader/life/shapes.ts';
import { CLI_FILE } from '../support/command.ts';
import { gnugo, hasShared, shared } from '../support/shared.ts';

const COMMAND = `"${process.execPath}" "${CLI_FILE}"`;

function tool(name: string, data: string, ...args: string[]) {
  const all = [shared('tools', `${name}.mjs`), ...args, shared('reading', `${data}.jsonl`)];
  return JSON.parse(execFileSync(process.execPath, all, { encoding: 'utf8' }).trim().split('\n').at(-1)!);
}

function speed() {
  const start = performance.now();
  const readers = ['the J group', 'the carpenter’s square'].map((name) => {
    const reader = new LifeReader(questionFor(diagramOf(name), BLACK).question);
    reader.status();
    return reader;
  });
  const nodes = readers.reduce((sum, reader) => sum + reader.nodes, 0);
  const rate = Math.round(nodes / (performance.now() - start));
  console.log(`${rate},000 nodes a second, in ${Math.round(process.memoryUsage().rss / 2 ** 20)} MB`);
}

speed();
if (hasShared && gnugo) {
  const limit = process.argv.length > 2 ? ['--limit', process.argv[2]] : [];
  for (const [name, solver, engine] of [
    ['Sakiyomi', ['--command', `${COMMAND} solve --json`], `${COMMAND} gtp`],
    ['GNU Go', ['--engine', 'gnugo'], 'gnugo'],
  ] as const) {
    console.log(name);
    console.table(tool('books', 'books', ...solver, ...limit));
    console.table(tool('life-suite', 'life-suite', '--engine', engine));
  }
} else console.log('Strength is skipped: it needs ../shared and GNU Go.');
