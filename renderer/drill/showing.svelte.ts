import type { Violation } from '../../core/board/board.ts';
import type { Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { turnPoint, type Orientation } from '../../core/board/symmetry.ts';
import type { Judgement } from '../../core/drill/judgement.ts';
import type { TryReport } from '../../core/drill/report.ts';
import { chooseOrientation, makeTask, momentAfter, turnBack, type Task } from '../../core/drill/task.ts';
import { MAX_MOVES, NEW_TRY, pleaFor, tryAfter, type Try } from '../../core/drill/try.ts';
import type { Problem } from '../../core/problem/problem.ts';
import { authorsSigns } from '../../core/problem/key.ts';
import type { Sign } from '../../core/record/markup.ts';
import { call } from '../backend/client.ts';
import { Hints } from './hints.svelte.ts';
import { Stopwatch } from './stopwatch.ts';
import { pause, prefersStillness, type Tempo } from './tempo.ts';
import { voiceMove } from './voice.ts';

/** What has to be said besides the verdict, until the next move. */
export type Aside =
  | { readonly kind: 'illegal'; readonly violation: Violation }
  | { readonly kind: 'fault'; readonly error: unknown }
  /** In reading practice: the opponent had a tougher reply than the one entered, or the line stopped short. */
  | { readonly kind: 'tougher' | 'unfinished' };

interface Options {
  readonly unmarked: boolean;
  readonly tempo: Tempo;
  readonly onreport: (report: TryReport) => void;
}

const SEEDS = 2 ** 30;
/** A wait shorter than this passes for the opponent's own thinking. */
const PONDERING_MS = 700;

/** One problem on the board, and the student's tries at it. */
export class Showing {
  readonly task: Task;
  readonly hints: Hints;
  /** The try as far as the board has shown it. */
  current = $state.raw<Try>(NEW_TRY);
  /** The moves on the board, which run ahead of `current` while a reply is on its way. */
  shown = $state.raw<readonly Point[]>([]);
  /** In reading practice, the moves that have been entered and are not shown. */
  entered = $state.raw<readonly Point[]>([]);
  isBusy = $state(false);
  /** The judge has been reading for long enough that the student should be told. */
  isPondering = $state(false);
  aside = $state.raw<Aside | null>(null);
  /** The try went wrong once, whatever has come of it since. */
  wasRefuted = $state(false);
  /** A try has been decided, so that there is nothing left to give away. */
  isRevealed = $state(false);

  readonly #problem: Problem;
  readonly #options: Options;
  readonly #orientation: Orientation;
  readonly #id = crypto.randomUUID();
  readonly #stopwatch = new Stopwatch();
  #seed = Math.floor(Math.random() * SEEDS);
  #tryNumber = 1;
  #step = 0;
  #isBlind = false;
  #isClosed = false;

  constructor(problem: Problem, options: Options) {
    this.#problem = problem;
    this.#options = options;
    this.#orientation = chooseOrientation(problem, options.unmarked, Math.random);
    this.task = makeTask(problem, this.#orientation, options.unmarked);
    this.hints = new Hints(problem.category !== null);
  }

  get canMove(): boolean {
    return !this.isBusy && this.current.ending === null;
  }

  /** Where a point of the stored problem lies in this showing. */
  turn(point: Point): Point {
    return turnPoint(this.#problem.position, point, this.#orientation.symmetry);
  }

  /** The marks of an imported problem's author, after these moves of this showing. */
  signsAfter(moves: readonly Point[]): Sign[] {
    const signs = authorsSigns(this.#problem, turnBack(this.task, this.#orientation, moves));
    return signs.map((sign) => ({ ...sign, point: this.turn(sign.point) }));
  }

  /** Starts the clock, and returns the function that ends the showing. */
  open(): () => void {
    const unwatch = this.#stopwatch.watch();
    this.#stopwatch.restart();
    return () => {
      this.#isClosed = true;
      unwatch();
    };
  }

  async play(move: Point): Promise<void> {
    if (!this.canMove || !this.#allows(this.shown, move)) return;
    this.#isBlind = false;
    await this.#work(() => this.#exchange(move));
  }

  /** Adds a move, of either side, to the line that is being read out. */
  enter(move: Point): void {
    const line = [...this.shown, ...this.entered];
    if (this.canMove && line.length < MAX_MOVES && this.#allows(line, move))
      this.entered = [...this.entered, move];
  }

  unenter(count = 1): void {
    if (this.isBusy) return;
    this.entered = this.entered.slice(0, Math.max(0, this.entered.length - count));
    this.aside = null;
  }

  /** Plays the entered line on the board, for as long as the judge goes along with it. */
  async playBack(): Promise<void> {
    if (!this.canMove || this.entered.length === 0) return;
    this.#isBlind ||= this.shown.length === 0;
    await this.#work(async () => {
      while (this.entered.length > 0 && !this.#isClosed) {
        const [move, proposed, ...rest] = this.entered;
        const { standing, replies } = await this.#exchange(move, proposed);
        const goesOn = this.current.ending === null && (standing === 'right' || standing === 'forcing');
        const isForeseen = replies[0] === proposed;
        this.entered = goesOn && isForeseen ? rest : [];
        if (this.entered.length > 0) await pause(this.#options.tempo.reply);
        else if (goesOn)
          this.aside = { kind: isForeseen || proposed === undefined ? 'unfinished' : 'tougher' };
      }
    });
  }

  async hint(): Promise<void> {
    if (!this.canMove || this.hints.next === null) return;
    await this.#work(async () => {
      await this.hints.give({ task: this.task, moves: this.shown });
      this.#report(this.current);
    });
  }

  retry(): void {
    if (this.isBusy) return;
    if (this.current.outcome !== 'open') {
      this.#tryNumber++;
      this.#stopwatch.restart();
    }
    // Once it is solved the defender may vary, but until then the student gets to answer what beat them.
    if (this.current.outcome === 'solved') this.#seed = Math.floor(Math.random() * SEEDS);
    this.current = NEW_TRY;
    this.shown = [];
    this.entered = [];
    this.aside = null;
    this.wasRefuted = false;
    this.#isBlind = false;
    this.hints.current = null;
  }

  /** Asking for the solution fails a try that was still open. */
  giveUp(): void {
    this.isRevealed = true;
    if (this.current.outcome !== 'open') return;
    this.current = { ...this.current, outcome: 'failed' };
    this.#report(this.current);
  }

  #allows(line: readonly Point[], move: Point): boolean {
    const { position, toPlay } = momentAfter(this.task, line);
    const played = play(position, toPlay, move);
    this.aside = played.legal ? null : { kind: 'illegal', violation: played.violation };
    return played.legal;
  }

  /** Stops the clock and the student's hand. A failure takes the move back, and costs nothing. */
  async #work(work: () => Promise<unknown>): Promise<void> {
    this.isBusy = true;
    this.aside = null;
    this.#stopwatch.run(false);
    try {
      await work();
    } catch (error) {
      this.shown = this.current.moves;
      this.aside = { kind: 'fault', error };
    }
    this.isBusy = false;
    this.#stopwatch.run(true);
  }

  /** Plays a move, has it judged and shows what follows. The report goes out before the reply is shown. */
  async #exchange(move: Point, proposed?: Point): Promise<Judgement> {
    const { task, current } = this;
    const { tempo } = this.#options;
    this.hints.current = null;
    this.#show([...current.moves, move], true);
    const beat = pause(tempo.reply);
    const slow = setTimeout(() => (this.isPondering = true), PONDERING_MS);
    const plea = { ...pleaFor(task, current, move, this.#seed), proposed };
    const judgement = await call('drill.judge', plea).finally(() => {
      clearTimeout(slow);
      this.isPondering = false;
    });
    const next = tryAfter(task, current, move, judgement);
    this.#report(next);
    if (next.moves.length !== this.shown.length) await beat;
    const isOneReply = judgement.replies.length === 1;
    while (
      !isOneReply &&
      this.shown.length < next.moves.length - 1 &&
      !prefersStillness() &&
      !this.#isClosed
    ) {
      this.#show(next.moves.slice(0, this.shown.length + 1), false);
      await pause(tempo.ladder);
    }
    if (next.moves.length > this.shown.length) this.#show(next.moves, true);
    this.shown = next.moves;
    this.current = next;
    this.wasRefuted ||= next.outcome === 'failed';
    this.isRevealed ||= next.outcome === 'failed' || next.ending !== null;
    return judgement;
  }

  #show(moves: readonly Point[], isSpoken: boolean): void {
    this.shown = moves;
    if (!this.#isClosed) voiceMove(this.task, moves, isSpoken);
  }

  #report({ moves, outcome }: Try): void {
    if (this.#isClosed) return;
    this.#options.onreport({
      showing: this.#id,
      problem: this.#problem.id,
      tryNumber: this.#tryNumber,
      step: ++this.#step,
      orientation: this.#orientation,
      moves: turnBack(this.task, this.#orientation, moves),
      hints: this.hints.taken,
      durationMs: this.#stopwatch.milliseconds,
      blind: this.#isBlind,
      outcome,
    });
  }
}
