import { Command, Option } from 'commander';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { MAX_FETCHED, type ProblemFilter } from '../../core/contract/problems.ts';
import { LEVELS, PROBLEM_CATEGORIES, SOURCES, type ProblemEntry } from '../../core/problem/problem.ts';
import { makeListing } from '../../core/problem/listing.ts';
import { PROBLEM_STATUSES } from '../../core/study/attempt.ts';
import { globalOptions, plain, print, printJson } from './context.ts';
import { CLEAR_LINE, progressPrinter } from './import.ts';
import { withBackend } from './with-backend.ts';

interface Options extends Omit<ProblemFilter, 'level'> {
  readonly level?: string;
  readonly sgf?: boolean;
}

function show(problem: ProblemEntry, json: boolean): void {
  const { source, title, collection } = problem;
  const shown = makeListing(problem);
  if (json) return printJson({ ...shown, source, title, collection });
  const task = shown.targets.length > 0 ? `${shown.goal} ${shown.targets.join(' ')}` : 'play';
  const columns = [shown.id, source.padEnd(8), (shown.category ?? '-').padEnd(14), `level ${shown.level}`];
  print(plain([...columns, `${shown.toPlay} to ${task}`, title ?? ''].join('  ').trimEnd()));
}

export const command = (): Command =>
  new Command('problems')
    .description("list the library's problems")
    .addOption(new Option('--source <source>', 'only from this source').choices(SOURCES))
    .addOption(
      new Option('--category <category>', 'only of this category').choices([...PROBLEM_CATEGORIES, 'other']),
    )
    .addOption(new Option('--level <level>', 'only on this level').choices(LEVELS.map(String)))
    .addOption(new Option('--status <status>', 'only with this status').choices(PROBLEM_STATUSES))
    .option('--sgf', 'print them as an SGF collection, with right and wrong lines')
    .action(({ sgf, level, ...filter }: Options, self: Command) =>
      withBackend(self, async (backend, signal) => {
        if ((filter.source ?? 'imported') === 'imported') {
          await backend.run('problems.check', null, { signal, progress: progressPrinter() });
          process.stderr.write(CLEAR_LINE);
        }
        const ids = await backend.call('problems.find', { ...filter, level: LEVELS[Number(level) - 1] });
        if (sgf) {
          const file = await backend.run('problems.export', { ids, name: 'problems' }, { signal });
          return pipeline(createReadStream(backend.handles.resolve(file).path), process.stdout, {
            end: false,
          });
        }
        for (let from = 0; from < ids.length && !signal.aborted; from += MAX_FETCHED) {
          const problems = await backend.call('problems.get', ids.slice(from, from + MAX_FETCHED));
          for (const problem of problems) show(problem, globalOptions(self).json ?? false);
        }
      }),
    );
