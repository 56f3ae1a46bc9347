import { setMaxListeners } from 'node:events';
import { BLACK } from '../../../core/board/colour.ts';
import type { Size } from '../../../core/board/point.ts';
import type { KataGoTest } from '../../../core/contract/katago.ts';
import {
  MAX_VISITS,
  nextRound,
  type Analyses,
  type Analysis,
  type Round,
} from '../../../core/katago/analysis.ts';
import type { KataGoQuery, Stop } from '../../../core/katago/query.ts';
import { DEFAULT_SIZE } from '../../../core/record/replay.ts';
import { cancelled } from '../threads/pool.ts';
import { Engine, networkName, type AskOptions, type EngineOptions, type Installation } from './engine.ts';

/** An engine holds hundreds of megabytes, and takes only seconds to start again. */
const IDLE_MS = 180_000;

/** Enough searches to keep any machine busy, for long enough that their start does not count for much. */
const TEST_SEARCHES = 16;
const TEST_MS = 2500;
const EMPTY_BOARD = {
  ...DEFAULT_SIZE,
  rules: 'chinese',
  black: [],
  white: [],
  first: BLACK,
  moves: [],
} as const;

export interface KataGoOptions extends EngineOptions {
  readonly onStart?: (engine: Engine) => void;
}

export interface ReviewOptions {
  readonly visits: number;
  /** What is known so far, by key. The review adds to it, and so may others meanwhile. */
  readonly known?: Map<string, Analysis>;
  /** The numbers of the moves that our own scan has marked, which KataGo must see deeply to confirm or contradict. */
  readonly marked?: readonly number[];
  readonly signal?: AbortSignal;
  /** The review waits for it, so what it stores is stored when the review ends. */
  readonly onAnalysis?: (key: string, analysis: Analysis) => unknown;
  readonly onProgress?: (round: Round, done: number) => void;
}

/** One program and network. Its engine starts when it is first needed, and again after a fault or a rest. */
export class KataGo {
  readonly network: string;
  readonly #installation: Installation;
  readonly #options: KataGoOptions;
  #engine: Engine | null = null;
  #rest: NodeJS.Timeout | undefined;

  constructor(installation: Installation, options: KataGoOptions) {
    this.#installation = installation;
    this.#options = options;
    this.network = networkName(installation.network);
  }

  get isStarting(): boolean {
    return this.#engine?.isStarting ?? false;
  }

  /** An engine for a smaller board is replaced, which cancels what it was asked. */
  #engineFor(size: Size): Engine {
    if (this.#engine && !this.#engine.isOver && this.#engine.takes(size)) return this.#engine;
    void this.#engine?.close();
    this.#engine = new Engine(this.#installation, size, this.#options);
    this.#options.onStart?.(this.#engine);
    return this.#engine;
  }

  async analyse(query: KataGoQuery, visits: number, options?: AskOptions): Promise<Analysis> {
    if (options?.signal?.aborted) throw cancelled();
    const engine = this.#engineFor(query);
    try {
      return await engine.analyse(query, visits, options);
    } finally {
      clearTimeout(this.#rest);
      this.#rest = setTimeout(() => void (this.#engine?.isIdle && this.close()), IDLE_MS).unref();
    }
  }

  /** The quick pass and then the deeper one. What another network found counts for nothing. */
  async review(stops: readonly Stop[], options: ReviewOptions): Promise<Analyses> {
    const { visits, known = new Map<string, Analysis>(), onAnalysis, onProgress } = options;
    const usable = (key: string): Analysis | undefined =>
      known.get(key)?.network === this.network ? known.get(key) : undefined;
    const failure = new AbortController();
    const signal = options.signal ? AbortSignal.any([options.signal, failure.signal]) : failure.signal;
    setMaxListeners(0, signal);
    if (this.#engine?.isIdle && this.#engine.isWastedOn(stops[0].query)) await this.close();

    for (;;) {
      const analyses = stops.map(({ key }) => usable(key));
      const round = nextRound(analyses, visits, options.marked);
      if (!round) return analyses;
      let done = 0;
      onProgress?.(round, done);
      const look = async ({ key, query }: Stop): Promise<void> => {
        const analysis = await this.analyse(query, round.visits, { signal });
        if (analysis.visits > (usable(key)?.visits ?? 0)) {
          known.set(key, analysis);
          await onAnalysis?.(key, analysis);
        }
        onProgress?.(round, ++done);
      };
      // The first failure is the reason, and cancels the rest.
      await Promise.all(round.stops.map((stop) => look(stops[stop]).catch((error) => failure.abort(error))));
      failure.signal.throwIfAborted();
    }
  }

  /** Starts an engine afresh, and times it on an empty board. */
  async test(signal: AbortSignal): Promise<KataGoTest> {
    await this.close();
    const engine = this.#engineFor(DEFAULT_SIZE);
    const startedAt = engine.ready.then(() => performance.now());
    const enough = new AbortController();
    const speeds = new Array<number>(TEST_SEARCHES).fill(0);
    // Each has its own komi, so that none is served from another's cache.
    const search = async (komi: number): Promise<unknown> => {
      const time = async ({ visits }: Analysis): Promise<void> => {
        const ms = performance.now() - (await startedAt);
        speeds[komi] = (1000 * visits) / ms;
        if (ms >= TEST_MS) enough.abort();
      };
      const onReport = (analysis: Analysis): void => void time(analysis);
      return this.analyse({ ...EMPTY_BOARD, komi }, MAX_VISITS, {
        onReport,
        signal: AbortSignal.any([signal, enough.signal]),
      });
    };
    startedAt.catch(() => null);
    await Promise.all([...speeds.keys()].map(search))
      .catch((error: unknown) => {
        if (!enough.signal.aborted) throw error;
      })
      .finally(() => this.close());
    return { ...(await engine.ready), visitsPerSecond: speeds.reduce((a, b) => a + b) };
  }

  async close(): Promise<void> {
    clearTimeout(this.#rest);
    await this.#engine?.close();
  }
}
