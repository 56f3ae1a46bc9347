import { makeFaultData } from '../../../core/fault.ts';
import type { GameScan } from '../../../core/findings/finding.ts';
import type { Unscanned } from '../../../db/findings/queue.ts';
import type { Services } from '../services.ts';

/** The scan waits for this much quiet after a change to the games, so that it stays out of an import's way. */
const QUIET_MS = 400;
/** The queue is asked for this many games at a time. */
const QUEUE_LENGTH = 16;

const NOTHING_FOUND: GameScan = { findings: [], blackMoves: 0, whiteMoves: 0 };

/** Works through the queue in the background. Its state is all in the library, so a restart resumes it. */
export class Scanner {
  readonly #services: Services;
  #timer: NodeJS.Timeout | undefined;
  /** Stands for the present pass through the queue. Null while there is none. */
  #pass: object | null = null;
  #isStarted = false;
  readonly #running = new Map<number, Promise<void>>();

  constructor(services: Services) {
    this.#services = services;
    services.onStart(() => {
      this.#isStarted = true;
      this.restart();
    });
    services.onChanged((topic) => {
      if (topic === 'games') this.restart();
    });
    services.onClose(() => clearTimeout(this.#timer));
  }

  /** Lets the game in hand finish, and then looks at the queue afresh. */
  restart(): void {
    this.#pass = null;
    clearTimeout(this.#timer);
    if (!this.#isStarted || this.#services.closing.aborted) return;
    this.#timer = setTimeout(() => void this.#work().catch(this.#services.log), QUIET_MS);
  }

  /** Scans a game unless its scan is up to date. One scan of a game runs at a time, and the next finds it done. */
  scan(game: number, lane: 'batch' | 'idle'): Promise<void> {
    const run = (): Promise<void> => this.#scan(game, lane);
    const scan = (this.#running.get(game) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.#running.get(game) === scan) this.#running.delete(game);
    });
    this.#running.set(game, scan);
    return scan;
  }

  async #scan(game: number, lane: 'batch' | 'idle'): Promise<void> {
    const services = this.#services;
    const options = { priority: lane, signal: services.closing };
    const record = await services.read('unscannedGame', { game }, options);
    if (!record) return;
    await services.giveWay();
    if (lane === 'batch' && record.isNew) await this.#glance(game, record);
    const { known, stamp } = await services.read('katagoForScan', { game }, options);
    const scan = await services
      .engine('scanGame', { ...record, known }, { lane, signal: services.closing })
      .catch((error) => {
        if (makeFaultData(error).code === 'cancelled') throw error;
        // One game that cannot be scanned must not hold up the rest for ever.
        services.log(error);
        return NOTHING_FOUND;
      });
    const haveProblemsChanged = await services.write(
      'saveExplainedScan',
      { game, revision: record.revision, scan, stamp },
      options,
    );
    services.changed('scan', 'findings');
    if (haveProblemsChanged) services.changed('problems');
  }

  /** Gives a game that someone is waiting for its first marks. */
  async #glance(game: number, { sgf, revision }: Unscanned): Promise<void> {
    const services = this.#services;
    // If it fails, so will the scan, which deals with that.
    const scan = await services
      .engine('glanceAtGame', { sgf }, { lane: 'batch', signal: services.closing })
      .catch(() => null);
    if (!scan || scan.findings.length === 0) return;
    const haveProblemsChanged = await services.write('saveGlance', { game, revision, scan });
    services.changed('findings');
    if (haveProblemsChanged) services.changed('problems');
  }

  async #work(): Promise<void> {
    const services = this.#services;
    const pass = (this.#pass = {});
    const idle = { priority: 'idle', signal: services.closing } as const;
    if (await services.write('syncFindings', null, idle)) services.changed('findings', 'problems', 'scan');
    while (this.#pass === pass) {
      const games = await services.read('nextScans', { limit: QUEUE_LENGTH }, idle);
      if (games.length === 0) return;
      for (const game of games) if (this.#pass === pass) await this.scan(game, 'idle');
    }
  }
}
