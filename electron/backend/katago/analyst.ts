import { availableParallelism } from 'node:os';
import type { KataGoSetup, KataGoStatus, KataGoTest, KataGoWork } from '../../../core/contract/katago.ts';
import { makeFaultData, reviveFault, type FaultData } from '../../../core/fault.ts';
import type { Analysis } from '../../../core/katago/analysis.ts';
import type { Stop } from '../../../core/katago/query.ts';
import type { DueReview } from '../../../db/katago/reads.ts';
import type { Services } from '../services.ts';
import type { AskOptions, Engine } from './engine.ts';
import { faults, isOfGame } from './faults.ts';
import { KataGo, type ReviewOptions } from './katago.ts';
import { readSetup, updateSetup } from './setup.ts';

/** One core is left for the app. */
const CORES = Math.max(1, availableParallelism() - 1);

export interface Follower {
  readonly game: number;
  readonly hear: (key: string, analysis: Analysis) => void;
}

interface Current extends DueReview {
  readonly known: Map<string, Analysis>;
  readonly stop: AbortController;
  readonly ended: Promise<void>;
}

/**
 * The app's one KataGo, and the queue that it works through. Each analysis is stored as it comes, and the queue is
 * all in the library, so a crash or a restart loses only the searches in hand.
 */
export class Analyst {
  readonly #services: Services;
  readonly #folder: string;
  readonly #followers = new Set<Follower>();
  #setup: KataGoSetup;
  #katago: KataGo | null;
  #fault: FaultData | null = null;
  #current: Current | null = null;
  #work: KataGoWork | null = null;
  #choosing: Promise<void> = Promise.resolve();
  #willChoose = false;
  #isStarted = false;
  #tests = 0;

  constructor(services: Services, folder: string) {
    this.#services = services;
    this.#folder = folder;
    this.#setup = readSetup(folder);
    this.#katago = this.#makeKataGo();
    services.onStart(() => {
      this.#isStarted = true;
      this.reconsider();
    });
    services.onChanged((topic) => topic === 'games' && this.#katago && this.reconsider());
    services.onClose(async () => {
      await this.#katago?.close();
      await this.#choosing;
      await this.#current?.ended;
    });
  }

  get status(): Omit<KataGoStatus, 'queue'> {
    return {
      ...this.#setup,
      ready: this.#katago?.network ?? null,
      isStarting: this.#katago?.isStarting ?? false,
      fault: this.#fault,
      work: this.#work,
    };
  }

  async setUp(changes: Partial<KataGoSetup>): Promise<void> {
    updateSetup(this.#folder, changes);
    const old = this.#katago;
    this.#current?.stop.abort();
    this.#setup = readSetup(this.#folder);
    this.#katago = this.#makeKataGo();
    await old?.close();
    this.retry();
  }

  retry(): void {
    this.#fault = null;
    this.reconsider();
  }

  /** The queue waits meanwhile, so that the speed is the machine's. */
  async test(signal: AbortSignal): Promise<KataGoTest> {
    const katago = this.#require();
    this.#tests++;
    try {
      this.reconsider();
      await this.#choosing;
      const result = await katago.test(signal);
      this.#fault = null;
      return result;
    } finally {
      this.#tests--;
      this.reconsider();
    }
  }

  /** Returns the function that ends it. */
  follow(follower: Follower): () => void {
    this.#followers.add(follower);
    this.reconsider();
    return () => {
      this.#followers.delete(follower);
      this.reconsider();
    };
  }

  async look(
    { key, query }: Omit<Stop, 'next'>,
    game: number | undefined,
    options: AskOptions,
  ): Promise<Analysis> {
    if (this.#fault) throw reviveFault(this.#fault);
    const analysis = await this.#require()
      .analyse(query, this.#setup.visits, { ...options, isUrgent: true })
      .catch((error: unknown) => {
        this.#note(error);
        throw error;
      });
    if (game === undefined) return analysis;
    if (this.#current?.game === game) this.#current.known.set(key, analysis);
    // In a library that cannot be written, it is still worth showing.
    await this.#keep(game, key, analysis).catch(this.#services.log);
    return analysis;
  }

  /** Looks at the queue afresh, and leaves the game in hand if another now comes first. May be called freely. */
  reconsider(): void {
    this.#services.changed('katago');
    if (this.#willChoose) return;
    this.#willChoose = true;
    this.#choosing = this.#choosing.then(() => this.#choose()).catch(this.#services.log);
  }

  async #choose(): Promise<void> {
    this.#willChoose = false;
    const services = this.#services;
    const mayWork = this.#isStarted && !services.closing.aborted && !this.#fault && this.#tests === 0;
    const shown = [...this.#followers].map(({ game }) => game);
    const current = this.#current;
    const due = mayWork && this.#katago ? await services.read('nextKatagoReview', { shown }) : null;
    // One that has ended meanwhile has asked for another look.
    if (current !== this.#current) return;
    if (current && current.game === due?.game && current.revision === due.revision) return;
    current?.stop.abort();
    await current?.ended;
    if (!due || current) return;

    const [known, stop] = [new Map<string, Analysis>(), new AbortController()];
    const ended = this.#review(due, known, AbortSignal.any([stop.signal, services.closing]))
      .catch((error: unknown) => this.#note(error))
      .then(() => {
        [this.#current, this.#work] = [null, null];
        this.reconsider();
      });
    this.#current = { ...due, known, stop, ended };
  }

  async #review(due: DueReview, known: Map<string, Analysis>, signal: AbortSignal): Promise<void> {
    const { call, read, write, engine, changed } = this.#services;
    const { game, revision } = due;
    try {
      const [katago, { visits }] = [this.#require(), this.#setup];
      const { sgf } = await read('readGame', game);
      const stops = await engine('stopsOfGame', { sgf }, { lane: 'batch', signal });
      const keys = stops.map(({ key }) => key);
      const finished = (await read('katagoReview', { game }))?.finished;
      // A new comment is no reason to go over a game with another network.
      if (!due.isAsked && finished && finished.ending === keys.at(-1))
        return await write('renewKatago', { game, revision });

      for (const [key, analysis] of Object.entries(await read('katagoAnalyses', { game })))
        if (!known.has(key)) known.set(key, analysis);
      const options: ReviewOptions = {
        visits,
        known,
        signal,
        onAnalysis: (key, analysis) => this.#keep(game, key, analysis),
        onProgress: ({ pass, stops: round }, done) => {
          this.#work = { game, pass, done, total: round.length };
          changed('katago');
        },
      };
      await katago.review(stops, options);
      const { findings } = await engine('scanGame', { sgf, known: {} }, { lane: 'batch', signal });
      await katago.review(stops, { ...options, marked: findings.map(({ move }) => move) });
      await write('finishKatago', { game, revision, keys, network: katago.network, visits });
      // Asking for its marks has the losses explained.
      await call('findings.ofGame', { game });
    } catch (error) {
      const fault = makeFaultData(error);
      if (isOfGame(fault)) await write('refuseKatago', { game, revision, fault });
      else if (fault.code !== 'library.noGame') throw error;
    }
  }

  async #keep(game: number, key: string, analysis: Analysis): Promise<void> {
    if (!(await this.#services.write('saveAnalysis', { game, key, analysis }, { priority: 'batch' }))) return;
    for (const follower of this.#followers) if (follower.game === game) follower.hear(key, analysis);
  }

  /** A fault that would only come again stops all work. */
  #note(error: unknown): void {
    const fault = makeFaultData(error);
    if (fault.code === 'cancelled' || isOfGame(fault) || this.#fault) return;
    this.#fault = fault;
    this.#services.log([fault.message, fault.params.log].join('\n').trim());
    this.reconsider();
  }

  #require(): KataGo {
    if (!this.#katago) throw faults.notSetUp();
    return this.#katago;
  }

  #makeKataGo(): KataGo | null {
    const { program, network } = this.#setup;
    const announce = (): void => this.#services.changed('katago');
    const onStart = (engine: Engine): void => {
      announce();
      engine.ready.then(announce, announce);
    };
    return program && network ? new KataGo({ program, network }, { cores: CORES, onStart }) : null;
  }
}
