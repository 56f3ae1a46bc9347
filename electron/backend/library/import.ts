import type { FileHandle } from '../../../core/contract/values.ts';
import { makeFaultData, type FaultData } from '../../../core/fault.ts';
import {
  addCounts,
  NOTES_LISTED,
  NOTHING_IMPORTED,
  PlayerCount,
  type FileNote,
  type ImportReport,
} from '../../../core/library/report.ts';
import type { JobContext, Services } from '../services.ts';
import type { ImportSource } from './batches.ts';
import { ProblemNotes } from './posing.ts';

export interface ImportRequest {
  readonly files: readonly FileHandle[];
  readonly pasted?: { readonly name: string; readonly text: string };
  readonly collection?: string;
  readonly isAutomatic: boolean;
  readonly awaitsChecks: boolean;
}

/** One thread reads the next batch while the writer stores this one. Each batch is all or nothing. */
export async function runImport(
  services: Services,
  { files, pasted, collection, isAutomatic, awaitsChecks }: ImportRequest,
  job: JobContext<FileNote[]>,
): Promise<ImportReport> {
  const sources: ImportSource[] = files.map((file) => {
    const { path, name, isTemporary } = services.handles.resolve(file);
    // A browser uploads a dropped folder file by file, each named by its path from that folder.
    const folder = isTemporary ? /^([^/]+)\//.exec(name)?.[1] : undefined;
    return { path, name, collection: collection ?? folder, isWatched: isAutomatic };
  });
  if (pasted) sources.push({ ...pasted, collection });
  // A library that cannot be written says so before any file is read.
  await services.write('storeRecords', { portions: [], problems: [] }, { priority: 'batch' });
  const problemNotes = new ProblemNotes(awaitsChecks);
  /** Files that have had a warning, and are not counted again for the reader's. */
  const warned = new Set<string>();
  const notes: FileNote[] = [];
  const players = new PlayerCount();
  let counts = NOTHING_IMPORTED;
  let firstGame: number | null = null;
  let stopped: FaultData | null = null;
  function tell(told: FileNote[], counted = told): void {
    for (const note of counted) {
      const kind = note.outcome === 'warning' ? 'warnings' : 'refused';
      counts = addCounts(counts, { [kind]: 1 });
      if (counts[kind] <= NOTES_LISTED) notes.push(note);
    }
    if (told.length > 0) job.part(told);
  }
  try {
    job.progress({ done: 0, total: null });
    for await (const batch of services.stream('importBatches', sources, { signal: job.signal })) {
      const problems = batch.unposed.map(({ problem }) => problem);
      // A copy is known by its stones only once the stored problem has been read by the same rules.
      if (problems.length > 0) await services.call('problems.reread');
      // Not cancelled once begun, so that the report counts exactly what was saved.
      const stored = await services.write(
        'storeRecords',
        { portions: batch.portions, problems },
        { priority: 'batch' },
      );
      counts = addCounts(counts, stored);
      firstGame ??= stored.firstGame;
      for (const { games } of batch.portions) for (const { head } of games) players.add(head);
      const ended = problemNotes.take(batch);
      tell(ended);
      if (awaitsChecks) for (const { file } of ended) warned.add(file);
      if (stored.firstGame !== null) services.changed('games');
      if (problems.length > 0) services.changed('problems');
      const label = String(counts.games + counts.problems + counts.duplicates);
      job.progress({ done: batch.done, total: Math.max(batch.done, batch.total), label });
    }
    const late = await problemNotes.afterChecks(services, job);
    tell(
      late,
      late.filter(({ file }) => !warned.has(file)),
    );
  } catch (error) {
    stopped = makeFaultData(error);
    if (stopped.code === 'internal') services.log(error);
  } finally {
    for (const file of files) await services.handles.release(file);
  }
  return { ...counts, notes, firstGame, mainPlayer: players.main, isAutomatic, stopped };
}
