import type { Violation } from '../../core/board/board.ts';
import type { Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import type { Outlook } from '../../core/drill/judgement.ts';
import { momentAfter, type Task } from '../../core/drill/task.ts';
import { MAX_TRY_MOVES } from '../../core/drill/try.ts';
import { reportFault } from '../app/report.ts';
import { call } from '../backend/client.ts';
import { voiceMove } from './wording.ts';

export type AnalysisMode = 'solution' | 'free';

/** What comes after a try: stepping through the solution, or playing both sides. Nothing here is scored. */
export class DrillAnalysis {
  mode = $state<AnalysisMode>('solution');
  line = $state.raw<readonly Point[]>([]);
  /** How many moves of the line are on the board. */
  count = $state(0);
  /** In free play; null until the reader has answered. */
  outlook = $state.raw<Outlook | null>(null);
  violation = $state<Violation | null>(null);
  readonly moves = $derived(this.line.slice(0, this.count));

  readonly #task: Task;
  #isAsking = false;

  constructor(task: Task, mode: AnalysisMode) {
    this.#task = task;
    this.mode = mode;
    this.line = mode === 'solution' ? task.line : [];
    this.goTo(1);
  }

  goTo(count: number): void {
    const before = this.count;
    this.count = Math.max(0, Math.min(this.line.length, count));
    this.violation = null;
    if (this.count > before) voiceMove(this.#task, this.moves);
    if (this.mode === 'free') void this.#ask();
  }

  /** A move that leaves the solution starts free play from that point. */
  play(move: Point): void {
    if (move === this.line[this.count]) return this.goTo(this.count + 1);
    const { position, toPlay } = momentAfter(this.#task, this.moves);
    const played = play(position, toPlay, move);
    if (!played.legal) this.violation = played.violation;
    if (!played.legal || this.count >= MAX_TRY_MOVES) return;
    this.mode = 'free';
    this.line = [...this.moves, move];
    this.goTo(this.line.length);
  }

  /** One question at a time, so that a held key does not queue up readings that nobody will see. */
  async #ask(): Promise<void> {
    this.outlook = null;
    if (this.#isAsking) return;
    this.#isAsking = true;
    const { moves } = this;
    const outlook = await call('drill.outlook', { task: this.#task, moves }).catch((error: unknown) => {
      reportFault(error);
      return { verdict: 'unknown', moves: [] } as const;
    });
    this.#isAsking = false;
    if (moves === this.moves) this.outlook = outlook;
    else if (this.mode === 'free') await this.#ask();
  }
}
