import type { SetRequest } from '../../core/contract/study.ts';
import type { TryReport } from '../../core/drill/report.ts';
import type { SetName } from '../../core/study/attempt.ts';
import { RUSH_MISSES } from '../../core/study/rush.ts';
import { isSolved } from '../../core/study/schedule.ts';
import type { Deal, Dealt } from '../../core/study/views.ts';
import { call } from '../backend/client.ts';
import { now } from '../progress/now.ts';
import { logTry, whenLogged } from './log.ts';

/** A problem whose first try has been decided. */
export interface Played {
  readonly dealt: Dealt;
  readonly solved: boolean;
  readonly hints: number;
  readonly durationMs: number;
}

/** A set that the backend deals, or a second look at problems already in hand. */
export type Source = SetRequest | { readonly set: 'misses'; readonly problems: readonly Dealt[] };

/** One run through a set. */
export class Sitting {
  readonly source: Source;
  readonly #id = crypto.randomUUID();
  readonly #seen: string[] = [];
  #isDealing = false;
  /** The set's length when it began, which it keeps even if midnight brings a new plan. */
  #length: number | undefined;

  current = $state.raw<Dealt | null>(null);
  played = $state.raw<readonly Played[]>([]);
  /** The problems after the current one. */
  ahead = $state(0);
  /** Of today's plan, those done in other sittings. */
  earlier = $state(0);
  isOver = $state(false);
  error = $state.raw<unknown>(null);
  /** How the student stood when the set began. */
  before = $state.raw<Pick<Deal, 'rating' | 'rushBest'> | null>(null);

  readonly solved = $derived(this.played.filter(({ solved }) => solved).length);
  readonly misses = $derived(this.played.filter(({ solved }) => !solved));

  constructor(source: Source) {
    this.source = source;
  }

  get set(): SetName {
    return this.source.set;
  }

  get hasShown(): boolean {
    return this.#seen.length > 0;
  }

  report(dealt: Dealt, report: TryReport): void {
    if (this.isOver) return;
    const { problem, mine, unmarked } = dealt;
    logTry({ sitting: this.#id, set: this.set, mine, unmarked }, problem, report);
    if (report.tryNumber > 1 || report.outcome === 'open') return;
    this.forget(dealt);
    if (report.outcome === 'unjudged') return;
    const { hints, durationMs } = report;
    this.played = [...this.played, { dealt, solved: isSolved(report), hints, durationMs }];
  }

  /** Leaves a problem out of the summary. */
  forget(dealt: Dealt): void {
    this.played = this.played.filter((each) => each.dealt !== dealt);
  }

  /** Calls that come while a problem is being dealt, as from a double click, are dropped. */
  async next(): Promise<void> {
    if (this.#isDealing || this.isOver) return;
    if (this.set === 'rush' && this.misses.length >= RUSH_MISSES) return this.end();
    this.#isDealing = true;
    try {
      const dealt = await this.#deal();
      this.error = null;
      if (!dealt || this.isOver) return this.end();
      this.#seen.push(dealt.problem.id);
      this.current = dealt;
    } catch (error) {
      this.error = error;
    } finally {
      this.#isDealing = false;
    }
  }

  end(): void {
    this.isOver = true;
  }

  async #deal(): Promise<Dealt | null> {
    const { source } = this;
    if (source.set === 'misses') {
      this.ahead = source.problems.length - this.#seen.length - 1;
      return source.problems.at(this.#seen.length) ?? null;
    }
    await whenLogged();
    const { dealt, left, doneToday, ...standing } = await call('study.deal', {
      now: now(),
      request: source,
      seen: this.#seen,
      solved: this.solved,
    });
    this.before ??= standing;
    this.#length ??= left;
    this.ahead = Math.min(left, this.#length - this.played.length) - 1;
    if (source.set === 'today') this.earlier = Math.max(0, doneToday - this.played.length);
    return this.ahead < 0 ? null : dealt;
  }
}
