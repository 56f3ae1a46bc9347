import type { FileHandle } from '../../core/contract/values.ts';
import { startJob, type Job } from '../backend/client.ts';
import { Emitter } from '../backend/emitter.ts';

const started = new Emitter<Job<FileHandle>>();

/** The export goes on whatever the screen. `Importer` shows its progress, and offers the file. */
export const exportProblems = (ids: readonly string[], name: string): void =>
  started.emit(startJob('problems.export', { ids, name }));

export const onProblemsExport = started.on;
