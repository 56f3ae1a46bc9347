import { Command } from 'commander';
import { Session } from '../../core/reader/gtp/session.ts';
import { readPaper } from '../../core/reader/paper.ts';
import type { Effort, ReaderName } from '../../core/reader/question.ts';
import { read } from '../../core/reader/reader.ts';
import { Fault } from '../../core/fault.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { version } from '../../package.json';
import { readPath } from '../backend/files/read.ts';
import { effortOption, readerOption } from './reader-options.ts';

/** Far longer than any command, so that input with no line ends cannot fill the memory. */
const MAX_LINE = 65_536;

interface Flags {
  readonly reader: ReaderName;
  readonly effort: Effort;
}

function load(file: string): GameNode {
  const { records, messages } = readPath(file);
  if (records.length > 0) return records[0];
  throw new Fault('gtp', `cannot load file: ${messages[0]?.message ?? 'it holds no record'}`);
}

function converse({ reader, effort }: Flags): void {
  const session = new Session({
    version,
    load,
    effort,
    reader: reader === 'paper' ? readPaper : (question) => read(question, effort),
  });
  const answer = (line: string): void => {
    if (session.hasQuit) return;
    process.stdout.write(line.length > MAX_LINE ? '? the line is too long\n\n' : session.answer(line));
    if (session.hasQuit) process.stdin.destroy();
  };
  let unfinished = '';
  process.stdin.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE + 1);
    lines.forEach(answer);
  });
  process.stdin.on('end', () => answer(unfinished));
}

export const command = (): Command =>
  new Command('gtp')
    .description(
      'answer questions on captures, life and death and races over the Go Text Protocol, on standard input and output',
    )
    .addOption(readerOption())
    .addOption(effortOption())
    .action(converse);
