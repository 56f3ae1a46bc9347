import { Command } from 'commander';
import { resolve } from 'node:path';
import type { JobProgress } from '../../core/contract/messages.ts';
import { MAX_TEXT_LENGTH } from '../../core/library/query.ts';
import type { FileNote, ImportReport } from '../../core/library/report.ts';
import { complain, globalOptions, print, printJson, some, someText, warn } from './context.ts';
import { withBackend } from './with-backend.ts';

/** Where progress cannot be redrawn in place, it gets a line this often. */
const PROGRESS_LINE_MS = 5000;
export const CLEAR_LINE = process.stderr.isTTY ? '\r\x1b[K' : '';

/** Reading the files has a label, which is the count of records. The reader's checks have none. */
export function progressPrinter(): (progress: JobProgress) => void {
  let printedAt = Date.now();
  return ({ done, total, label }) => {
    if (!total || (!process.stderr.isTTY && Date.now() - printedAt < PROGRESS_LINE_MS)) return;
    printedAt = Date.now();
    const line =
      label === undefined
        ? `Checking the problems: ${done} of ${total}`
        : `Importing: ${Math.floor((100 * done) / total)}%, ${label} records`;
    process.stderr.write(process.stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}

function printNotes(notes: readonly FileNote[]): void {
  process.stderr.write(CLEAR_LINE);
  for (const { file, outcome, messages } of notes) {
    for (const { message } of messages) {
      if (outcome === 'refused') complain(`${file}: ${message}`);
      else warn(file, message);
    }
  }
}

function summaryOf({ games, problems, duplicates, enriched, warnings, refused }: ImportReport): string {
  const merged = enriched > 0 ? ` (${enriched} with something new, which was merged)` : '';
  return [
    `Added ${some(games, 'game')} and ${some(problems, 'problem')}.`,
    duplicates > 0 && `Already there: ${duplicates}${merged}.`,
    warnings > 0 && `Read with warnings: ${some(warnings, 'file')}.`,
    refused > 0 && `Refused: ${some(refused, 'file')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const command = (): Command =>
  new Command('import')
    .description('add files, folders and zips to the library')
    .argument('<paths...>', 'SGF, GIB, NGF, UGF and UGI files, or folders and zips of them')
    .option('--collection <name>', 'put the games in this collection', someText(MAX_TEXT_LENGTH))
    .action(async (paths: string[], { collection }: { collection?: string }, self: Command) => {
      const report = await withBackend(self, (backend, signal) => {
        // A blank path names nothing, though `resolve` would make it the working folder.
        const files = paths.map((path) => backend.handles.issue(path && resolve(path), path));
        return backend.run(
          'library.import',
          { files, collection, awaitsChecks: true },
          { signal, progress: progressPrinter(), part: printNotes },
        );
      });
      process.stderr.write(CLEAR_LINE);
      const { games, problems, duplicates, enriched, warnings, refused, stopped } = report;
      if (stopped?.code === 'cancelled') complain('Stopped. Run the same import again to finish it.');
      else if (stopped) complain(stopped.message);
      if (globalOptions(self).json) printJson({ games, problems, duplicates, enriched, warnings, refused });
      else print(summaryOf(report));
    });
