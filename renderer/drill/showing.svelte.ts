import { makeVertex, type Point } from '../../core/board/point.ts';
import { play } from '../../core/board/rules.ts';
import { ORIENTATIONS, turnPoint, type Orientation } from '../../core/board/symmetry.ts';
import { chooseOrientation, makeTask, momentAfter, turnBack, type Task } from '../../core/drill/task.ts';
import { MAX_TRY_MOVES, NEW_TRY, type Try } from '../../core/drill/try.ts';
import type { Problem } from '../../core/problem/problem.ts';
import { authorsComments, authorsSigns } from '../../core/problem/key.ts';
import type { Sign } from '../../core/record/markup.ts';
import { resultOf, type Attempt, type Result } from '../../core/study/attempt.ts';
import type { Dealt } from '../../core/study/views.ts';
import { call, startJob } from '../backend/client.ts';
import { now } from '../app/now.ts';
import { Hints } from './hints.svelte.ts';
import { logAttempt } from './log.ts';
import { pause, prefersStillness, Stopwatch, type Tempo } from './tempo.ts';
import { voiceMove, type Aside } from './wording.ts';

/** The run through a set or a course that a problem is shown in. */
export interface Occasion extends Pick<Attempt, 'sitting' | 'set'> {
  /** Hears each line of the first try, which is the one that counts. */
  readonly onattempt: (attempt: Attempt) => void;
  /** The problem is shown as it stood in its game, and no try is logged. */
  readonly isRehearsal?: boolean;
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
  /** What the first try counts as. */
  result = $state<Result | null>(null);

  readonly #problem: Problem;
  readonly #isMine: boolean;
  readonly #occasion: Occasion;
  readonly #tempo: Tempo;
  readonly #orientation: Orientation;
  readonly #id = crypto.randomUUID();
  readonly #stopwatch = new Stopwatch();
  #seed = Math.floor(Math.random() * SEEDS);
  #tryNumber = $state(1);
  #step = 0;
  #isBlind = false;
  #isClosed = false;

  constructor(dealt: Dealt, occasion: Occasion, tempo: Tempo) {
    const { problem, unmarked, hints } = dealt;
    this.#problem = problem;
    this.#isMine = dealt.mine;
    this.#occasion = occasion;
    this.#tempo = tempo;
    this.#orientation = occasion.isRehearsal
      ? ORIENTATIONS[0]
      : chooseOrientation(problem, unmarked, Math.random);
    this.task = makeTask(problem, this.#orientation, unmarked);
    this.hints = new Hints(problem.category !== null, hints);
  }

  /** The next hint shows the move, and would turn a try that still counts into a miss. */
  get isHintCostly(): boolean {
    return this.hints.next === 'move' && this.#tryNumber === 1 && this.result === null;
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

  /** What that author says of the last `count` of them. */
  commentsOn(moves: readonly Point[], count: number): string[] {
    return authorsComments(this.#problem, turnBack(this.task, this.#orientation, moves), count);
  }

  /** Starts the clock, and returns the function that ends the showing. */
  open(): () => void {
    const unwatch = this.#stopwatch.watch();
    this.#stopwatch.restart();
    const preparing = this.task.enclosure && startJob('drill.prepare', this.task);
    return () => {
      preparing?.cancel();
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
    if (this.canMove && line.length < MAX_TRY_MOVES && this.#allows(line, move))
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
        const [move, ...foreseen] = this.entered;
        const [reply, ...rest] = foreseen;
        await this.#exchange(move, foreseen);
        const { last, ending } = this.current;
        const goesOn = ending === null && (last?.standing === 'right' || last?.standing === 'forcing');
        const isForeseen = last?.replies[0] === reply;
        this.entered = goesOn && isForeseen ? rest : [];
        if (this.entered.length > 0) await pause(this.#tempo.reply);
        else if (goesOn)
          this.aside = { kind: isForeseen || foreseen.length === 0 ? 'unfinished' : 'tougher' };
      }
    });
  }

  async hint(): Promise<void> {
    if (!this.canMove || this.hints.next === null) return;
    await this.#work(async () => {
      await this.hints.give({ task: this.task, moves: this.shown });
      this.#log(this.current);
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
    this.#log(this.current);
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

  /** Plays a move, has it judged and shows what follows. The log is written before the reply is shown. */
  async #exchange(move: Point, foreseen?: readonly Point[]): Promise<void> {
    const { task, current } = this;
    const tempo = this.#tempo;
    this.hints.current = null;
    this.#show([...current.moves, move], true);
    const beat = pause(tempo.reply);
    const slow = setTimeout(() => (this.isPondering = true), PONDERING_MS);
    const turn = { task, before: current, move, seed: this.#seed, foreseen };
    const next = await call('drill.play', turn).finally(() => {
      clearTimeout(slow);
      this.isPondering = false;
    });
    this.#log(next);
    if (next.moves.length !== this.shown.length) await beat;
    const isOneReply = next.last?.replies.length === 1;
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
  }

  #show(moves: readonly Point[], isSpoken: boolean): void {
    this.shown = moves;
    if (!this.#isClosed) voiceMove(this.task, moves, isSpoken);
  }

  #log({ moves, outcome }: Try): void {
    if (this.#isClosed) return;
    const { id, position, category, level } = this.#problem;
    const { sitting, set, onattempt } = this.#occasion;
    const attempt: Attempt = {
      ...now(),
      sitting,
      set,
      problem: id,
      category,
      level,
      mine: this.#isMine,
      showing: this.#id,
      tryNumber: this.#tryNumber,
      step: ++this.#step,
      orientation: this.#orientation,
      unmarked: this.task.unmarked,
      blind: this.#isBlind,
      moves: turnBack(this.task, this.#orientation, moves).map((move) => makeVertex(position, move)),
      hints: this.hints.taken,
      durationMs: this.#stopwatch.milliseconds,
      outcome,
    };
    if (!this.#occasion.isRehearsal) logAttempt(attempt);
    if (attempt.tryNumber > 1) return;
    this.result = resultOf(attempt);
    onattempt(attempt);
  }
}
