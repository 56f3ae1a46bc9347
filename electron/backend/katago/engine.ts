import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Size } from '../../../core/board/point.ts';
import type { Fault } from '../../../core/fault.ts';
import type { Analysis } from '../../../core/katago/analysis.ts';
import { analysisOf, makeRequest, parseReply, type Reply } from '../../../core/katago/protocol.ts';
import type { KataGoQuery } from '../../../core/katago/query.ts';
import { RULE_SETS } from '../../../core/terrain/scoring.ts';
import { codeOf } from '../../../db/faults.ts';
import { cancelled } from '../threads/pool.ts';
import { faults } from './faults.ts';
import { Program, type Exit } from './program.ts';

/** Both are absolute paths. */
export interface Installation {
  readonly program: string;
  readonly network: string;
}

/** How long KataGo may go without a sign of progress. */
export interface Patience {
  readonly startMs: number;
  readonly searchMs: number;
}

/** A graphics card's first start can be silent for minutes. The largest network takes seconds a visit on a CPU. */
const PATIENCE: Patience = { startMs: 900_000, searchMs: 120_000 };
const REPORT_SECONDS = 1;
/** The largest board of KataGo's usual builds. */
const USUAL_SIDE = 19;

export interface EngineOptions {
  /** How many cores a KataGo that runs on the CPU may use. */
  readonly cores: number;
  readonly patience?: Patience;
}

export interface AskOptions {
  readonly signal?: AbortSignal;
  /** Goes before all that waits. */
  readonly isUrgent?: boolean;
  /** Hears how a long search stands. */
  readonly onReport?: (analysis: Analysis) => void;
}

export interface Build {
  readonly version: string;
  /** Such as `CPU`, `OpenCL` or `Metal`. */
  readonly backend: string;
}

export const networkName = (file: string): string => basename(file).replace(/(\.bin|\.txt)?(\.gz)?$/i, '');

export const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );

const isCpu = ({ backend }: Build): boolean => backend === 'CPU';

/** A graphics card needs batches to be busy. A CPU does best with one search on each core, and no more board than is used. */
function makeConfig(build: Build, cores: number, side: number): string {
  const threads = isCpu(build)
    ? {
        numAnalysisThreads: cores + 1,
        numSearchThreadsPerAnalysisThread: 1,
        numEigenThreadsPerModel: cores,
        nnMaxBatchSize: 1,
      }
    : { numAnalysisThreads: 8, numSearchThreadsPerAnalysisThread: 4, nnMaxBatchSize: 32 };
  const settings = {
    reportAnalysisWinratesAs: 'BLACK',
    ...threads,
    ...(side < USUAL_SIDE && { maxBoardXSizeForNNBuffer: side, maxBoardYSizeForNNBuffer: side }),
    // About 200 MB when it is full.
    nnCacheSizePowerOfTwo: 16,
    nnMutexPoolSizePowerOfTwo: 12,
  };
  return Object.entries(settings)
    .map(([name, value]) => `${name} = ${value}\n`)
    .join('');
}

interface Pending {
  readonly hear: (reply: Reply) => void;
  readonly fail: (fault: Fault) => void;
}

/** One run of KataGo's analysis engine. After a fault of its own it is over, and refuses everything with that fault. */
export class Engine {
  readonly installation: Installation;
  /** Resolves once KataGo takes queries. */
  readonly ready: Promise<Build>;
  readonly #patience: Patience;
  readonly #pending = new Map<string, Pending>();
  #side: number;
  #program: Program | null = null;
  #fault: Fault | null = null;
  #isReady = false;
  #runsOnCpu = false;
  #timer: NodeJS.Timeout | undefined;
  #lastId = 0;

  /** `size` is the largest board that it will be asked about. */
  constructor(installation: Installation, size: Size, { cores, patience = PATIENCE }: EngineOptions) {
    this.installation = installation;
    this.#patience = patience;
    this.#side = Math.max(size.width, size.height);
    this.ready = this.#start(cores).catch((error: Fault) => {
      throw this.#end(error);
    });
    this.ready.catch(() => null);
  }

  get isOver(): boolean {
    return this.#fault !== null;
  }

  get isStarting(): boolean {
    return !this.#isReady && !this.isOver;
  }

  get isIdle(): boolean {
    return this.#pending.size === 0;
  }

  get log(): string {
    return this.#program?.log ?? '';
  }

  takes({ width, height }: Size): boolean {
    return this.#side >= Math.min(USUAL_SIDE, Math.max(width, height));
  }

  /** Whether one started for that board would be faster. */
  isWastedOn({ width, height }: Size): boolean {
    return Math.min(this.#side, USUAL_SIDE) > Math.max(width, height) && this.#runsOnCpu;
  }

  analyse(
    query: KataGoQuery,
    visits: number,
    { signal, isUrgent, onReport }: AskOptions = {},
  ): Promise<Analysis> {
    if (this.#fault || signal?.aborted) return Promise.reject(this.#fault ?? cancelled());
    const id = String(++this.#lastId);
    const source = { network: networkName(this.installation.network), visits };
    let searched = 0;
    return new Promise((resolve, reject) => {
      const settle = (outcome: () => void): void => {
        this.#pending.delete(id);
        signal?.removeEventListener('abort', abort);
        if (this.#isReady && this.isIdle) this.#wait(null);
        outcome();
      };
      const fail = (fault: Fault): void => settle(() => reject(fault));
      const abandon = (fault: Fault): void => {
        if (this.#isReady) this.#program?.send({ id: `stop ${id}`, action: 'terminate', terminateId: id });
        fail(fault);
      };
      const abort = (): void => abandon(cancelled());
      const hear = (reply: Reply): void => {
        const analysis = analysisOf(reply, query, source);
        if (!reply.isDuringSearch) this.#expectProgress();
        if (reply.error !== undefined) {
          const isLarge = Math.max(query.width, query.height) > USUAL_SIDE;
          fail(isLarge ? faults.size(query) : faults.refused(reply.error));
        } else if (reply.warning !== undefined) {
          // A network that lacks the rules would be given others, and its scores would be those of another game.
          if (reply.field === 'rules') abandon(faults.rules(RULE_SETS[query.rules].name));
        } else if (!reply.isDuringSearch) {
          if (analysis) settle(() => resolve(analysis));
          else fail(faults.refused('its reply has no analysis.'));
        } else if (analysis && reply.rootInfo && reply.rootInfo.visits > searched) {
          searched = reply.rootInfo.visits;
          this.#expectProgress();
          onReport?.({ ...analysis, visits: Math.min(searched, visits - 1) });
        }
      };
      signal?.addEventListener('abort', abort);
      this.#pending.set(id, { hear, fail });
      const send = (): void => {
        if (!this.#pending.has(id)) return;
        const manner = { priority: isUrgent ? 1 : 0, reportDuringSearchEvery: REPORT_SECONDS };
        this.#program?.send({ id, ...makeRequest(query, visits), ...manner });
        if (!this.#timer) this.#expectProgress();
      };
      this.ready.then(send, () => null);
    });
  }

  /** Whatever is still wanted of it is cancelled. */
  async close(): Promise<void> {
    this.#end(cancelled());
    await Promise.allSettled([this.ready, this.#program?.ended]);
  }

  async #start(cores: number): Promise<Build> {
    const { program, network } = this.installation;
    if (!(await isFile(program))) throw faults.noProgram(program);
    if (!(await isFile(network))) throw faults.noNetwork(network);
    const build = await this.#identify();
    this.#runsOnCpu = isCpu(build);
    if (!this.#runsOnCpu) this.#side = USUAL_SIDE;

    const folder = await mkdtemp(join(tmpdir(), 'sakiyomi-katago-'));
    try {
      const config = join(folder, 'analysis.cfg');
      await writeFile(config, makeConfig(build, cores, this.#side));
      await this.#load(config);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
    return build;
  }

  async #identify(): Promise<Build> {
    const { program } = this.installation;
    const running = this.#run(['version'], (line) => running.note(line));
    this.#wait(this.#patience.searchMs);
    const ending = await running.ended;
    const version = /^KataGo v(\S+)/m.exec(running.log)?.[1];
    if (version)
      return { version, backend: /^Using (?:Eigen\()?(\w+)\)? backend/m.exec(running.log)?.[1] ?? '' };
    // The system's loader ends a program whose libraries are missing with 127.
    const isBroken = 'refusal' in ending || /^(127|SIG.*|\d{4,})$/.test(ending.status);
    throw isBroken ? this.#faultOf(ending) : faults.notKataGo(program, running.log);
  }

  #load(config: string): Promise<void> {
    const args = [
      'analysis',
      '-config',
      config,
      '-model',
      this.installation.network,
      '-quit-without-waiting',
    ];
    return new Promise((resolve, reject) => {
      const running = this.#run(args, (line) => {
        const reply = parseReply(line);
        if (reply?.id === 'ready') {
          this.#isReady = true;
          this.#wait(null);
          resolve();
        } else if (reply?.id !== undefined) this.#pending.get(reply.id)?.hear(reply);
        // Nothing says which query an error without an id is for, so none can be waited for.
        else if (reply?.error !== undefined) this.#end(faults.refused(reply.error));
        else running.note(line);
      });
      running.send({ id: 'ready', action: 'query_version' });
      this.#wait(this.#patience.startMs);
      void running.ended.then((ending) => reject(this.#end(this.#faultOf(ending))));
    });
  }

  #run(args: readonly string[], onOutput: (line: string) => void): Program {
    if (this.#fault) throw this.#fault;
    const onLog = (): void => void (this.#isReady || this.#timer?.refresh());
    try {
      return (this.#program = new Program(this.installation.program, args, { onOutput, onLog }));
    } catch (error) {
      throw this.#faultOf({ refusal: codeOf(error) });
    }
  }

  #faultOf(ending: Exit): Fault {
    const { log, installation } = this;
    if ('refusal' in ending) return faults.cannotRun(installation.program, ending.refusal);
    if (this.#isReady) return faults.crashed(ending.status, log);
    const isNetwork = /error loading or parsing model|model file/i.test(log);
    return isNetwork ? faults.badNetwork(installation.network, log) : faults.noStart(ending.status, log);
  }

  #expectProgress(): void {
    this.#wait(this.#patience.searchMs);
  }

  #wait(ms: number | null): void {
    clearTimeout(this.#timer);
    this.#timer =
      ms === null || this.#fault
        ? undefined
        : setTimeout(() => this.#end(faults.hung(Math.round(ms / 1000), this.log)), ms);
  }

  /** The first fault stands, since any later one follows from it. */
  #end(fault: Fault): Fault {
    this.#fault ??= fault;
    this.#wait(null);
    this.#program?.kill();
    for (const { fail } of this.#pending.values()) fail(this.#fault);
    return this.#fault;
  }
}
