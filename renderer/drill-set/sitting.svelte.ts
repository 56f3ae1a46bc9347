import { resultOf, type Attempt, type SetName } from '../../core/study/attempt.ts';
import { localDay } from '../../core/study/day.ts';
import { RUSH_MISSES, RUSH_MS } from '../../core/study/sets.ts';
import type { Deal, Dealt, BookPlace } from '../../core/study/views.ts';
import { settings } from '../app/settings.svelte.ts';
import { call } from '../backend/client.ts';
import { whenLogged } from '../drill/log.ts';
import { common } from '../i18n/common/index.ts';
import { m } from '../i18n/drill-set/index.ts';
import { now } from '../app/now.ts';
import type { SetSource } from './request.ts';

/** A problem whose first try has been decided. */
export interface Played {
  readonly dealt: Dealt;
  readonly solved: boolean;
  readonly hints: number;
  readonly durationMs: number;
}

/** What is kept of a sitting while the student reloads the page, or looks at another screen. */
interface Kept extends Pick<Sitting, 'id' | 'played' | 'setAside' | 'before' | 'place' | 'isOver'> {
  readonly seen: readonly string[];
  readonly length?: number;
}

const KEPT = 'sitting';

/** One run through a set. */
export class Sitting {
  readonly source: SetSource;
  readonly id: string;
  readonly #seen: string[];
  /** What a kept sitting must agree on to be this one. Null for one that is not kept: a Rush does not wait. */
  readonly #key: string | null;
  #isDealing = false;
  /** The set's length when it began, which it keeps even if midnight brings a new plan. */
  #length: number | undefined;
  /** The problem that was on the board, undecided, when the student left. */
  #interrupted: string | undefined;

  current = $state.raw<Dealt | null>(null);
  played = $state.raw<readonly Played[]>([]);
  /** The problems that were suspended or called no mistake. They count as they were played, but do not return. */
  setAside = $state.raw<readonly string[]>([]);
  /** The problems after the current one. */
  ahead = $state(0);
  /** Of today's plan, those done in other sittings. */
  earlier = $state(0);
  isOver = $state(false);
  error = $state.raw<unknown>(null);
  /** Where the latest problem stands in its book. */
  place = $state.raw<BookPlace | null>(null);
  /** How the student stood when the set began. */
  before = $state.raw<Pick<Deal, 'rating' | 'rushBest'> | null>(null);

  readonly solved = $derived(this.played.filter(({ solved }) => solved).length);
  readonly misses = $derived(this.played.filter(({ solved }) => !solved));

  /** Goes on with today's unfinished run through the same set. One that is over is reopened only by its id. */
  constructor(source: SetSource, id?: string) {
    this.source = source;
    const isKept = source.set !== 'rush' && source.set !== 'one' && source.set !== 'misses';
    this.#key = isKept ? JSON.stringify([source, settings.guest, localDay(now())]) : null;
    const stored = JSON.parse(sessionStorage.getItem(KEPT) ?? 'null') as (Kept & { key: string }) | null;
    // A book keeps its own place, and opens where it is asked to.
    const goesOn = stored?.id === id || (!stored?.isOver && source.set !== 'book');
    const kept = stored?.key === this.#key && goesOn ? stored : null;
    this.id = kept?.id ?? crypto.randomUUID();
    this.#seen = [...(kept?.seen ?? [])];
    if (!kept) return;
    ({ played: this.played, setAside: this.setAside, before: this.before, isOver: this.isOver } = kept);
    this.#length = kept.length;
    this.place = kept.place;
    const done = [...kept.played.map(({ dealt }) => dealt.problem.id), ...kept.setAside];
    if (!kept.isOver && !done.includes(kept.seen.at(-1) ?? '')) this.#interrupted = this.#seen.pop();
  }

  get set(): SetName {
    return this.source.set;
  }

  get title(): string {
    const { source } = this;
    if (source.set === 'mine' && source.cause) return common.causes[source.cause];
    if (source.set === 'book' && this.place) return this.place.title;
    if (source.set !== 'practice') return m.sets[source.set];
    const name = source.category ? common.categories[source.category] : m.sets.practice;
    return source.level ? `${name} · ${common.level(source.level)}` : name;
  }

  get hasShown(): boolean {
    return this.#seen.length > 0;
  }

  /** Takes note of a line of a problem's first try. */
  note(dealt: Dealt, attempt: Attempt): void {
    const result = resultOf(attempt);
    if (this.isOver || result === null) return;
    const { hints, durationMs } = attempt;
    const others = this.played.filter((each) => each.dealt !== dealt);
    if (this.source.set === 'book' && others.length === this.played.length)
      void call('books.keepPlace', { book: this.source.book, problem: dealt.problem.id });
    this.played = [...others, { dealt, solved: result === 'solved', hints, durationMs }];
    this.#keep();
  }

  putAside(problem: string, isAside: boolean): void {
    this.setAside = [...this.setAside.filter((id) => id !== problem), ...(isAside ? [problem] : [])];
    this.#keep();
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
      this.#keep();
    } catch (error) {
      this.error = error;
    } finally {
      this.#isDealing = false;
    }
  }

  end(): void {
    this.isOver = true;
    this.#keep();
  }

  #keep(): void {
    if (this.#key === null) return;
    const { id, played, setAside, before, place, isOver } = this;
    const kept: Kept = {
      id,
      played,
      setAside,
      before,
      place,
      isOver,
      seen: this.#seen,
      length: this.#length,
    };
    if (isOver && played.length === 0) sessionStorage.removeItem(KEPT);
    else sessionStorage.setItem(KEPT, JSON.stringify({ ...kept, key: this.#key }));
  }

  async #deal(): Promise<Dealt | null> {
    const { source } = this;
    if (source.set === 'misses') {
      this.ahead = source.problems.length - this.#seen.length - 1;
      const dealt = source.problems.at(this.#seen.length);
      return dealt ? { ...dealt, hints: 0 } : null;
    }
    await whenLogged();
    const { dealt, left, place, doneToday, ...standing } = await call('study.deal', {
      now: now(),
      request: source,
      seen: this.#seen,
      solved: this.solved,
      interrupted: this.#interrupted,
    });
    this.#interrupted = undefined;
    this.before ??= standing;
    this.place = place ?? this.place;
    this.#length ??= left;
    this.ahead = Math.min(left, this.#length - this.played.length) - 1;
    if (source.set === 'today') this.earlier = Math.max(0, doneToday - this.played.length);
    return this.ahead < 0 ? null : dealt;
  }
}

const TICK_MS = 200;

/** Counts a Rush down. It does not read the date, so setting the system's clock does not move it. */
export class RushClock {
  seconds = $state(RUSH_MS / 1000);

  /** Returns the function that stops it. */
  run(onend: () => void): () => void {
    const end = performance.now() + RUSH_MS;
    const timer = setInterval(() => {
      this.seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
      if (this.seconds === 0) onend();
    }, TICK_MS);
    return () => clearInterval(timer);
  }
}
