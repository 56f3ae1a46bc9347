import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Point } from '../../core/board/point.ts';
import type { KataGoReview, KataGoStatus } from '../../core/contract/katago.ts';
import { makeFaultData, type FaultData } from '../../core/fault.ts';
import {
  lossOf,
  type Analysis,
  type ConsideredMove,
  type KeyedAnalyses,
} from '../../core/katago/analysis.ts';
import { stopsIfTaken, type Stop } from '../../core/katago/query.ts';
import { activeLine } from '../../core/record/cursor.ts';
import { Line } from '../../core/record/line.ts';
import { hasSetup, mainLine } from '../../core/record/replay.ts';
import { reportFault } from '../app/report.ts';
import { call, onConnection, startJob } from '../backend/client.ts';
import { live, type Live } from '../backend/live.svelte.ts';
import { m } from '../i18n/katago/index.ts';
import type { OpenGame } from '../review/game.svelte.ts';
import { SMALLEST_LOSS, tenths } from './display.ts';

/** KataGo is asked about a position once the user has rested on it this long. */
const REST_MS = 250;

/** A step's stop, unless stones are set up between the two. */
function stopAt(line: Line, stops: readonly Stop[], index: number): Stop | undefined {
  const { number } = line.steps[index];
  const next = line.steps.findIndex((step) => step.number > number);
  return line.nodes.slice(index + 1, next < 0 ? undefined : next + 1).some(hasSetup)
    ? undefined
    : stops[number];
}

/** What KataGo says of the open game, kept current while the component that made it is mounted. */
export class Opinion {
  readonly #game: OpenGame;
  readonly #known = new SvelteMap<string, Analysis>();
  readonly #status: Live<KataGoStatus>;
  readonly #review: Live<KataGoReview | null>;
  #connections = $state(0);

  isThinking = $state(false);
  /** Whether the Terrain tab draws KataGo's ownership over our map. */
  isCompared = $state(false);
  /** Why KataGo would not look at the position on screen. */
  refusal = $state.raw<FaultData | null>(null);

  constructor(game: OpenGame) {
    this.#game = game;
    const id = $derived(game.id);
    this.#status = live(() => call('katago.status'), ['katago']);
    this.#review = live(
      async () => (id === null ? null : call('katago.ofGame', { game: id })),
      ['katago', 'games'],
    );
    $effect(() => onConnection((isConnected) => void (isConnected && this.#connections++)));
    $effect(() => {
      void this.#connections;
      if (id === null) return;
      const onPart = (part: KeyedAnalyses): void =>
        Object.entries(part).forEach(([key, analysis]) => this.#known.set(key, analysis));
      return startJob('katago.follow', { game: id }, { onPart }).cancel;
    });
    $effect(() => {
      const [stop, visits] = [this.#stop, this.#lookVisits];
      [this.isThinking, this.refusal] = [false, null];
      return stop && visits > 0 ? untrack(() => this.#look(stop, visits)) : undefined;
    });
  }

  get status(): KataGoStatus | undefined {
    return this.#status.value;
  }

  get review(): KataGoReview | null {
    return this.#review.value ?? null;
  }

  get known(): KeyedAnalyses {
    return Object.fromEntries(this.#known);
  }

  /** Without an engine or a stored review, the screen has no sign of KataGo. */
  readonly isAtHand: boolean = $derived(Boolean(this.status?.ready) || this.#known.size > 0);

  readonly #recordLine: Line = $derived.by(() => this.#game.cursor.line);
  readonly #line: Line = $derived.by(() => activeLine(this.#game.cursor));
  readonly #recordStops: readonly Stop[] = $derived.by(() => this.#stopsOf(this.#recordLine));
  readonly #stops: readonly Stop[] = $derived.by(() =>
    this.#line === this.#recordLine ? this.#recordStops : this.#stopsOf(this.#line),
  );
  readonly #mainStops: readonly Stop[] = $derived.by(() =>
    this.#stopsOf(new Line(mainLine(this.#game.edited(this.#game).root))),
  );
  readonly #stop: Stop | undefined = $derived.by(() =>
    stopAt(this.#line, this.#stops, this.#game.cursor.index),
  );

  /** Whether the moves or the terms are no longer those that were reviewed. */
  readonly isStale: boolean = $derived.by(() => {
    const ending = this.review?.finished?.ending;
    return ending !== undefined && ending !== this.#mainStops.at(-1)?.key;
  });

  /** None unless the user has asked for KataGo in this game, and it is fit to run. */
  readonly #lookVisits: number = $derived.by(() => {
    const { status, review } = this;
    return status?.ready && !status.fault && review?.isWanted && !review.fault ? status.visits : 0;
  });

  /** Black's lead at each step of a line, or null unless KataGo has seen all of it. */
  leadsOf(line: Line): number[] | null {
    const stops = line === this.#recordLine ? this.#recordStops : this.#stopsOf(line);
    const leads = line.steps.map(({ number }) => this.#known.get(stops[number]?.key)?.lead);
    return leads.every((lead) => lead !== undefined) ? leads : null;
  }

  /** Of a step of the line on screen, a trial's too. */
  at(index: number): Analysis | undefined {
    const stop = index <= this.#line.last ? stopAt(this.#line, this.#stops, index) : undefined;
    return stop && this.#known.get(stop.key);
  }

  /** What the move of that number, on the line on screen, lost, and what KataGo would have played. */
  verdictOn(
    number: number,
    stops = this.#stops,
  ): { readonly loss: number; readonly best?: ConsideredMove } | null {
    const [before, after] = [number - 1, number].map((each) => this.#known.get(stops[each]?.key));
    const move = stops[number - 1]?.next;
    const loss = move ? lossOf(move, before, after) : null;
    return loss === null ? null : { loss, best: before?.candidates.at(0) };
  }

  /** A move's loss as a signed number, or '' if it is slight or unknown. */
  describeLoss(number: number, of: 'screen' | 'record' = 'screen'): string {
    const loss = this.verdictOn(number, of === 'record' ? this.#recordStops : this.#stops)?.loss ?? 0;
    return loss < SMALLEST_LOSS ? '' : `−${tenths(loss)}`;
  }

  /** The record's next move. */
  get next(): Point | undefined {
    return this.#game.cursor.trial ? undefined : this.#stop?.next?.point;
  }

  async want(isWanted: boolean): Promise<void> {
    const game = this.#game.id;
    if (game !== null)
      await call('katago.want', { game, isWanted }).catch((error) => reportFault(error, m.faults));
  }

  #stopsOf(line: Line): Stop[] {
    // The komi and the rules are edited in place.
    void this.#game.info;
    return this.isAtHand ? stopsIfTaken(line) : [];
  }

  /** Returns the function that calls it off. Another network's review is left as it is until the user asks again. */
  #look({ key, query }: Stop, visits: number): (() => void) | undefined {
    const known = this.#known.get(key);
    if (known && (known.visits >= visits || known.network !== this.status?.ready)) return;
    const isKept = this.#mainStops.some((stop) => stop.key === key);
    const game = (isKept && this.#game.id) || undefined;
    const onPart = (analysis: Analysis): void => {
      if (analysis.visits > (this.#known.get(key)?.visits ?? 0)) this.#known.set(key, analysis);
    };
    let cancel = (): void => clearTimeout(timer);
    let isWanted = true;
    const timer = setTimeout(() => {
      const job = startJob('katago.look', { key, query, game }, { onPart });
      cancel = job.cancel;
      void job.result
        .then(onPart, (error: unknown) => {
          if (isWanted && makeFaultData(error).code !== 'cancelled') this.refusal = makeFaultData(error);
        })
        .then(() => isWanted && (this.isThinking = false));
    }, REST_MS);
    this.isThinking = true;
    return () => {
      isWanted = false;
      cancel();
    };
  }
}
