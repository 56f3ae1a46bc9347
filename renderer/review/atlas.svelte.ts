import { SvelteMap } from 'svelte/reactivity';
import type { Position } from '../../core/board/position.ts';
import { makeFaultData, type FaultData } from '../../core/fault.ts';
import { activeLine, type Cursor } from '../../core/record/cursor.ts';
import type { Line } from '../../core/record/line.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { balanceOf } from '../../core/terrain/score.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';

export interface Site {
  readonly position: Position;
  readonly move: number;
}

export type Surveyor = (sites: readonly Site[]) => Promise<readonly Terrain[]>;

/** The steps about the cursor that are mapped ahead of need: more than a held key covers in one round trip. */
const NEARBY = [1, 2, -2, 3, 4, 5, 6, 7, 8, -3, -4, -5, -6, -7, -8];
/** The graph grows by this many moves at a time: few, because a map for the cursor may have to wait for them. */
const SWEEP_BATCH = 8;
/** One batch waits at the engine while the last is being drawn, so that the engine is never idle. */
const SWEEPS = 2;
/** About 10 MB of maps. A balance is kept after its map has gone. */
const MAX_MAPS = 800;

/** The maps of a game's positions. It fetches those at the cursor first, and then the whole line for the graph. */
export class Atlas {
  #survey: Surveyor;
  #cursor: Cursor | null = null;
  readonly #maps = new SvelteMap<GameNode, Terrain>();
  readonly #balances = new WeakMap<GameNode, { value: number; survey: Surveyor }>();
  #isFetching = false;
  #sweeps = 0;
  /** The steps that a sweep has asked for, and not yet been given. */
  readonly #awaited = new WeakSet<GameNode>();
  #arrivals = $state(0);
  #fault = $state.raw<FaultData | null>(null);

  constructor(survey: Surveyor) {
    this.#survey = survey;
  }

  get fault(): FaultData | null {
    return this.#fault;
  }

  terrainOf(node: GameNode | undefined): Terrain | null {
    return (node && this.#maps.get(node)) ?? null;
  }

  /** Black's lead on the board at each step, where it is known yet. */
  balancesOf(line: Line): (number | null)[] {
    void this.#arrivals;
    return line.nodes.map((node) => this.#balances.get(node)?.value ?? null);
  }

  /** With null, it fetches no more. */
  follow(cursor: Cursor | null): void {
    this.#cursor = cursor;
    void this.#fetchNearby();
    for (let i = this.#sweeps; i < SWEEPS; i++) void this.#sweep();
  }

  /** Maps everything again. The old graph stays until the new one has been drawn over it. */
  resurvey(survey: Surveyor = this.#survey): void {
    this.#survey = survey;
    this.#maps.clear();
    this.#fault = null;
    this.follow(this.#cursor);
  }

  async #fetchNearby(): Promise<void> {
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#cursor && !this.#fault) {
      const { index } = this.#cursor;
      const line = activeLine(this.#cursor);
      const missing = (offsets: number[]): number[] =>
        offsets
          .map((offset) => index + offset)
          .filter((i) => line.nodes[i] && !this.#maps.has(line.nodes[i]));
      // The map before the last move tells what the move was for.
      const shown = missing([0, -1]);
      const wanted = shown.length > 0 ? shown : missing(NEARBY);
      if (wanted.length === 0) break;
      await this.#fetch(line, wanted, true);
    }
    this.#isFetching = false;
  }

  async #sweep(): Promise<void> {
    this.#sweeps++;
    while (this.#cursor && !this.#fault) {
      const { line } = this.#cursor;
      const wanted: number[] = [];
      for (let i = 0; i <= line.last && wanted.length < SWEEP_BATCH; i++) {
        const node = line.nodes[i];
        if (this.#balances.get(node)?.survey !== this.#survey && !this.#awaited.has(node)) wanted.push(i);
      }
      if (wanted.length === 0) break;
      for (const i of wanted) this.#awaited.add(line.nodes[i]);
      await this.#fetch(line, wanted, false);
      for (const i of wanted) this.#awaited.delete(line.nodes[i]);
    }
    this.#sweeps--;
  }

  async #fetch(line: Line, indexes: readonly number[], isNearby: boolean): Promise<void> {
    const survey = this.#survey;
    try {
      const sites = indexes.map((i) => ({ position: line.positionAt(i), move: line.steps[i].number }));
      const maps = await survey(sites);
      if (survey !== this.#survey) return;
      indexes.forEach((index, i) => {
        const { node, prisoners } = line.steps[index];
        this.#balances.set(node, { value: balanceOf(maps[i], prisoners), survey });
        if (isNearby || this.#maps.size < MAX_MAPS) this.#maps.set(node, this.#maps.get(node) ?? maps[i]);
      });
      for (const oldest of this.#maps.keys()) {
        if (this.#maps.size <= MAX_MAPS) break;
        this.#maps.delete(oldest);
      }
      this.#arrivals++;
    } catch (error) {
      if (survey === this.#survey) this.#fault = makeFaultData(error);
    }
  }
}
