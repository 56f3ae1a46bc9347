import { SvelteMap } from 'svelte/reactivity';
import { makeFaultData, type FaultData } from '../../core/fault.ts';
import { activeLine, type Cursor } from '../../core/record/cursor.ts';
import type { GameInfo } from '../../core/record/info.ts';
import type { Line } from '../../core/record/line.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { GameEnding } from '../../core/terrain/count/count.ts';
import { scoreOf, tallyOf, type BoardTally } from '../../core/terrain/score.ts';
import { endingAt, scoringAt } from '../../core/terrain/scoring.ts';
import type { Group, Terrain } from '../../core/terrain/terrain.ts';

/** A position to be mapped. */
export interface Site {
  readonly line: Line;
  readonly index: number;
  readonly ending: GameEnding | null;
}

export type Mapper = (sites: readonly Site[]) => Promise<readonly Terrain[]>;

/** What is kept of a position after its map has gone. */
interface Summary {
  readonly tally: BoardTally;
  readonly dead: readonly Group[];
  readonly mapper: Mapper;
  readonly ending: GameEnding | null;
}

/** The steps about the cursor that are mapped ahead of need: more than a held key covers in one round trip. */
const NEARBY = [1, 2, -2, 3, 4, 5, 6, 7, 8, -3, -4, -5, -6, -7, -8];
/** The graph grows by this many moves at a time: few, because a map for the cursor may have to wait for them. */
const SWEEP_BATCH = 8;
/** The graph is sketched from a few steps, so that the whole game's shape shows at once, and then filled in. */
const STRIDES = [16, 4, 1];
/** One batch waits at the engine while the last is being drawn, so that the engine is never idle. */
const SWEEPS = 2;
/** About 10 MB of maps. */
const MAX_MAPS = 800;

/** The maps of a game's positions. It fetches those at the cursor first, and then the whole line for the graph. */
export class Atlas {
  #mapper: Mapper;
  #cursor: Cursor | null = null;
  readonly #maps = new SvelteMap<GameNode, Terrain>();
  readonly #summaries = new WeakMap<GameNode, Summary>();
  #isFetching = false;
  #sweeps = 0;
  /** The steps that a sweep has asked for, and not yet been given. */
  readonly #awaited = new WeakSet<GameNode>();
  #arrivals = $state(0);
  #fault = $state.raw<FaultData | null>(null);

  constructor(mapper: Mapper) {
    this.#mapper = mapper;
  }

  get fault(): FaultData | null {
    return this.#fault;
  }

  terrainOf(node: GameNode | undefined): Terrain | null {
    return (node && this.#maps.get(node)) ?? null;
  }

  /** Black's lead at each step, where it is known yet. */
  leadsOf(line: Line, info: GameInfo): (number | null)[] {
    void this.#arrivals;
    return line.steps.map((step) => {
      const tally = this.#summaries.get(step.node)?.tally;
      return tally ? scoreOf(tally, scoringAt(info, step)).lead : null;
    });
  }

  deadAt(node: GameNode): readonly Group[] {
    return this.#summaries.get(node)?.dead ?? [];
  }

  /** With null, it fetches no more. */
  follow(cursor: Cursor | null): void {
    this.#cursor = cursor;
    void this.#fetchNearby();
    for (let i = this.#sweeps; i < SWEEPS; i++) void this.#sweep();
  }

  /** Maps everything again. The old graph stays until the new one has been drawn over it. */
  remap(mapper: Mapper = this.#mapper): void {
    this.#mapper = mapper;
    this.#maps.clear();
    this.#fault = null;
    this.follow(this.#cursor);
  }

  /** A step that a trial shares with the record ends as the record has it. */
  #endingAt(line: Line, index: number): GameEnding | null {
    const record = this.#cursor?.line;
    return endingAt(record?.nodes[index] === line.nodes[index] ? record : line, index);
  }

  /** An edit can make a position the game's last, or take that away. */
  #isCurrent(line: Line, index: number): boolean {
    const known = this.#summaries.get(line.nodes[index]);
    return known?.mapper === this.#mapper && known.ending === this.#endingAt(line, index);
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
          .filter((i) => line.nodes[i] && !(this.#maps.has(line.nodes[i]) && this.#isCurrent(line, i)));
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
      for (const stride of STRIDES) {
        for (let i = 0; i <= line.last && wanted.length < SWEEP_BATCH; i += stride) {
          const isDue = !this.#awaited.has(line.nodes[i]) && !this.#isCurrent(line, i);
          if (isDue && !wanted.includes(i)) wanted.push(i);
        }
      }
      if (wanted.length === 0) break;
      for (const i of wanted) this.#awaited.add(line.nodes[i]);
      await this.#fetch(line, wanted, false);
      for (const i of wanted) this.#awaited.delete(line.nodes[i]);
    }
    this.#sweeps--;
  }

  async #fetch(line: Line, indexes: readonly number[], isNearby: boolean): Promise<void> {
    const mapper = this.#mapper;
    try {
      const sites = indexes.map((index) => ({ line, index, ending: this.#endingAt(line, index) }));
      const maps = await mapper(sites);
      if (mapper !== this.#mapper) return;
      sites.forEach(({ index, ending }, i) => {
        const node = line.nodes[index];
        const known = this.#summaries.get(node)?.ending === ending ? this.#maps.get(node) : undefined;
        const dead = maps[i].groups.filter(({ isDead }) => isDead);
        this.#summaries.set(node, { tally: tallyOf(maps[i]), dead, mapper, ending });
        if (isNearby || this.#maps.has(node) || this.#maps.size < MAX_MAPS)
          this.#maps.set(node, known ?? maps[i]);
      });
      for (const oldest of this.#maps.keys()) {
        if (this.#maps.size <= MAX_MAPS) break;
        this.#maps.delete(oldest);
      }
      this.#arrivals++;
    } catch (error) {
      if (mapper === this.#mapper) this.#fault = makeFaultData(error);
    }
  }
}
