import { setMaxListeners } from 'node:events';
import type { FaultData } from '../../../core/fault.ts';
import type { FileNote } from '../../../core/library/report.ts';
import type { NewProblem } from '../../../core/problem/problem.ts';
import { recordMessage } from '../../../core/record/message.ts';
import type { Services } from '../services.ts';
import { MESSAGES_OF_A_FILE, type Batch } from './batches.ts';

/** About a tenth of a second of reading, so that the threads finish a batch together. */
const RECORDS_A_TASK = 4;

/** What the reader has said of a file. Whole books come without answers, so those problems are only counted. */
interface Said {
  readonly disputes: FaultData[];
  firstUnanswered: FaultData | null;
  unanswered: number;
}

/** `onposed` is told how many of the batch's problems have been read. */
type Poser = (
  batch: Batch,
  onposed: (count: number) => void,
) => Promise<{ problems: NewProblem[]; notes: FileNote[] }>;

/** Puts one import's problems to the reader on every batch thread, since each costs as much as a hundred games. */
export function problemPoser(services: Services, signal: AbortSignal): Poser {
  // Every waiting task listens for the cancel.
  setMaxListeners(0, signal);
  /** For each file whose note is still to come. */
  const said = new Map<string, Said>();

  function hear(file: string, message: FaultData): void {
    const ofFile = said.get(file) ?? { disputes: [], firstUnanswered: null, unanswered: 0 };
    said.set(file, ofFile);
    if (message.code === 'problem.noAnswer') {
      ofFile.firstUnanswered ??= message;
      ofFile.unanswered++;
    } else if (ofFile.disputes.length < MESSAGES_OF_A_FILE) ofFile.disputes.push(message);
  }

  function complete(note: FileNote): FileNote[] {
    const { disputes = [], firstUnanswered, unanswered: count = 0 } = said.get(note.file) ?? {};
    said.delete(note.file);
    const unanswered = count > 1 ? recordMessage('problem.noAnswers', { count }) : firstUnanswered;
    const messages = [...(unanswered ? [unanswered] : []), ...note.messages, ...disputes];
    return messages.length > 0 ? [{ ...note, messages: messages.slice(0, MESSAGES_OF_A_FILE) }] : [];
  }

  return async ({ unposed, notes }, onposed) => {
    // A copy is known by its stones only once the stored problem has been read by the same rules.
    if (unposed.length > 0) await services.call('problems.reread');
    let count = 0;
    const tasks = Array.from({ length: Math.ceil(unposed.length / RECORDS_A_TASK) }, async (_, task) => {
      const records = unposed.slice(task * RECORDS_A_TASK, (task + 1) * RECORDS_A_TASK);
      const imported = await services.engine('poseRecords', records, { lane: 'batch', signal });
      onposed((count += records.length));
      return imported;
    });
    const posed = (await Promise.all(tasks)).flat();
    for (const [index, { messages }] of posed.entries()) {
      for (const message of messages) hear(unposed[index].file, message);
    }
    return { problems: posed.flatMap(({ problems }) => problems), notes: notes.flatMap(complete) };
  };
}
