import type { FaultData } from '../../../core/fault.ts';
import type { FileNote } from '../../../core/library/report.ts';
import { setupId } from '../../../core/problem/id.ts';
import { inProblem, recordMessage } from '../../../core/record/message.ts';
import type { JobContext, Services } from '../services.ts';
import { MESSAGES_OF_A_FILE, type Batch, type Unposed } from './batches.ts';

type Place = Pick<Unposed, 'file' | 'number'>;

/** What there is to say of a file's problems. Whole books come without answers, so those are only counted. */
interface Said {
  readonly disputes: FaultData[];
  firstUnanswered: FaultData | null;
  unanswered: number;
}

/** The notes on one import's problems: at once those that have no answer, and later what the reader has against any. */
export class ProblemNotes {
  /** For each file whose note is still to come. */
  readonly #said = new Map<string, Said>();
  readonly #awaited: (Place & { readonly setup: string })[] | null;

  constructor(awaitsChecks: boolean) {
    this.#awaited = awaitsChecks ? [] : null;
  }

  /** The notes of the files that end in this batch. */
  take({ unposed, notes }: Batch): FileNote[] {
    for (const { file, number, problem, isBare } of unposed) {
      if (isBare) this.#hear({ file, number }, recordMessage('problem.noAnswer'));
      else this.#awaited?.push({ file, number, setup: setupId(problem) });
    }
    return notes.flatMap((note) => this.#complete(note));
  }

  /** Waits for the reader, if the import was to. */
  async afterChecks(services: Services, { signal, progress }: JobContext<FileNote[]>): Promise<FileNote[]> {
    const awaited = this.#awaited ?? [];
    if (awaited.length === 0) return [];
    await services.run('problems.check', null, { signal, progress });
    const setups = awaited.map(({ setup }) => setup);
    for (const [index, messages] of (await services.read('problemWarnings', setups)).entries())
      for (const message of messages) this.#hear(awaited[index], message);
    return [...this.#said.keys()].flatMap((file) =>
      this.#complete({ file, outcome: 'warning', messages: [] }),
    );
  }

  #hear({ file, number }: Place, said: FaultData): void {
    const message = number === null ? said : inProblem(said, number);
    const ofFile = this.#said.get(file) ?? { disputes: [], firstUnanswered: null, unanswered: 0 };
    this.#said.set(file, ofFile);
    if (message.code === 'problem.noAnswer') {
      ofFile.firstUnanswered ??= message;
      ofFile.unanswered++;
    } else if (ofFile.disputes.length < MESSAGES_OF_A_FILE) ofFile.disputes.push(message);
  }

  #complete(note: FileNote): FileNote[] {
    const { disputes = [], firstUnanswered, unanswered: count = 0 } = this.#said.get(note.file) ?? {};
    this.#said.delete(note.file);
    const unanswered = count > 1 ? recordMessage('problem.noAnswers', { count }) : firstUnanswered;
    const messages = [...(unanswered ? [unanswered] : []), ...note.messages, ...disputes];
    return messages.length > 0 ? [{ ...note, messages: messages.slice(0, MESSAGES_OF_A_FILE) }] : [];
  }
}
