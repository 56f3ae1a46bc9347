#!/usr/bin/env node
import { Command } from 'commander';
import { makeFaultData } from '../../core/fault.ts';
import { description, version } from '../../package.json';
import { complain, someText } from './context.ts';

/** Loaded on demand, so that a command pays only for what it uses. */
const COMMANDS: Readonly<Record<string, () => Promise<{ command: () => Command }>>> = {
  serve: () => import('./serve.ts'),
  info: () => import('./info.ts'),
  import: () => import('./import.ts'),
  games: () => import('./games.ts'),
  export: () => import('./export.ts'),
  restore: () => import('./restore.ts'),
  terrain: () => import('./terrain.ts'),
  solve: () => import('./solve.ts'),
  mine: () => import('./mine.ts'),
  review: () => import('./review.ts'),
  problems: () => import('./problems.ts'),
  gtp: () => import('./gtp.ts'),
};

async function main(): Promise<void> {
  const program = new Command('sakiyomi')
    .description(description)
    .version(version)
    .option('--json', 'print one JSON object a line')
    .option('--library <file>', 'use this library in place of the default one', someText())
    .configureHelp({ showGlobalOptions: true });

  const [first] = program.parseOptions(process.argv.slice(2)).operands;
  const isKnown = first === undefined || Object.hasOwn(COMMANDS, first);
  for (const name of first !== undefined && isKnown ? [first] : Object.keys(COMMANDS)) {
    const { command } = await COMMANDS[name]();
    // With no default command, a mistyped name is reported as one, with the nearest match.
    program.addCommand(command().copyInheritedSettings(program), { isDefault: name === 'serve' && isKnown });
  }
  await program.parseAsync();
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`sakiyomi: the output cannot be written: ${error.message}\n`);
  process.exit(1);
});

main().catch((error: unknown) => complain(makeFaultData(error).message));
