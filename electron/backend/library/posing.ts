import { setMaxListeners } from 'node:events';
import type { FaultData } from '../../../core/fault.ts';
import type { FileNote } from '../../../core/library/report.ts';
import type { NewProblem } from '../../../core/problem/entry.ts';
import type { Services } from '../services.ts';
import { MESSAGES_OF_A_FILE, type Batch } from './batches.ts';

/** About a tenth of a second of reading, so that the threads finish a batch together. */
const RECORDS_A_TASK = 4;

/** Puts one import's problems to the reader on every batch thread, since each costs as much as a hundred games. */
export function problemPoser(
  services: Services,
  signal: AbortSignal,
): (batch: Batch) => Promise<{ problems: NewProblem[]; notes: FileNote[] }> {
  // Every waiting task listens for the cancel.
  setMaxListeners(0, signal);
  /** What the reader has said of each file whose note is still to come. */
  const said = new Map<string, FaultData[]>();

  function complete(note: FileNote): FileNote[] {
    const messages = [...note.messages, ...(said.get(note.file) ?? [])].slice(0, MESSAGES_OF_A_FILE);
    said.delete(note.file);
    return messages.length > 0 ? [{ ...note, messages }] : [];
  }

  return async ({ unposed, notes }) => {
    const tasks = Array.from({ length: Math.ceil(unposed.length / RECORDS_A_TASK) }, (_, task) =>
      unposed.slice(task * RECORDS_A_TASK, (task + 1) * RECORDS_A_TASK),
    );
    const posed = (
      await Promise.all(tasks.map((task) => services.engine('poseRecords', task, { lane: 'batch', signal })))
    ).flat();
    posed.forEach(({ messages }, index) => {
      const { file } = unposed[index];
      said.set(file, [...(said.get(file) ?? []), ...messages].slice(0, MESSAGES_OF_A_FILE));
    });
    return { problems: posed.flatMap(({ problems }) => problems), notes: notes.flatMap(complete) };
  };
}
