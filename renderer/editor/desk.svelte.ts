import type { Assessment } from '../../core/problem/assess.ts';
import type { Sketch } from '../../core/problem/edit.ts';
import { reportFault } from '../app/report.ts';
import { startJob, type Job } from '../backend/client.ts';

const UNDO_STEPS = 200;
/** Stones placed in quick succession are read once. */
const READING_DELAY_MS = 120;

/** Which problem a run of sketches are of. Clearing the board starts another, and Undo goes back to this one. */
export class EditedProblem {
  /** The stored problem that saving replaces. */
  id: string | null;
  title: string;
  /** The id that its stones gave when it was last opened or saved. */
  savedAs: string | null;

  constructor(id: string | null, title: string, savedAs: string | null = null) {
    this.id = $state(id);
    this.title = $state(title);
    this.savedAs = $state(savedAs);
  }
}

interface Step {
  readonly sketch: Sketch;
  readonly subject: EditedProblem;
}

/** The sketch on the board, its history, and what the reader says of it. Make it while a component starts. */
export class SketchDesk {
  #past = $state.raw<readonly Step[]>([]);
  #future = $state.raw<readonly Step[]>([]);
  #now: Step;
  #read = $state.raw<{ sketch: Sketch; assessment: Assessment } | null>(null);
  #job = $state.raw<Job<Assessment> | null>(null);
  /** The sketch whose reading the user has stopped. */
  #stopped = $state.raw<Sketch | null>(null);

  constructor(sketch: Sketch, subject: EditedProblem) {
    this.#now = $state.raw({ sketch, subject });
    $effect(() => {
      const asked = this.sketch;
      if (asked.targets.length === 0 || this.isStopped) return;
      let cancel = (): void => clearTimeout(timer);
      const timer = setTimeout(() => {
        const job = (this.#job = startJob('problems.assess', asked));
        cancel = () => ((this.#job = null), job.cancel());
        job.result
          .catch((error: unknown): Assessment => (reportFault(error), { state: 'unknown' }))
          .then((assessment) => job === this.#job && (this.#read = { sketch: asked, assessment }));
      }, READING_DELAY_MS);
      return () => cancel();
    });
  }

  get sketch(): Sketch {
    return this.#now.sketch;
  }

  get subject(): EditedProblem {
    return this.#now.subject;
  }

  /** How much of its allowance the reader has used on this sketch, once it has been at it for a moment. */
  get progress(): number | null {
    const { done = 0, total = null } = this.#job?.progress ?? {};
    return total === null ? null : done / total;
  }

  get isStopped(): boolean {
    return this.#stopped === this.sketch;
  }

  set isStopped(value: boolean) {
    this.#stopped = value ? this.sketch : null;
  }

  /** Null while the reader is at work, or has no target. */
  get assessment(): Assessment | null {
    return this.#read?.sketch === this.sketch ? this.#read.assessment : null;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  change(sketch: Sketch, subject = this.subject): void {
    [this.#past, this.#now, this.#future] = [
      [...this.#past, this.#now].slice(-UNDO_STEPS),
      { sketch, subject },
      [],
    ];
  }

  undo(): void {
    const last = this.#past.at(-1);
    if (last)
      [this.#past, this.#now, this.#future] = [this.#past.slice(0, -1), last, [this.#now, ...this.#future]];
  }

  redo(): void {
    const [next, ...rest] = this.#future;
    if (next) [this.#past, this.#now, this.#future] = [[...this.#past, this.#now], next, rest];
  }
}
