import { untrack } from 'svelte';
import type { Position } from '../../core/board/position.ts';
import { activeLine, type Cursor } from '../../core/record/cursor.ts';
import type { Step } from '../../core/record/line.ts';
import { movesTo, overridesAt, type Override } from '../../core/terrain/rulings.ts';
import type { Preset, Terrain } from '../../core/terrain/terrain.ts';
import { call } from '../backend/client.ts';
import { Atlas, type Mapper, type Site } from './atlas.svelte.ts';
import type { OpenGame } from './game.svelte.ts';
import { view } from './view.svelte.ts';

/** A position together with its own map, so that one is never drawn with the other's. */
export interface MappedPosition {
  readonly cursor: Cursor;
  readonly step: Step;
  readonly position: Position;
  /** Null before the first map has come, and if mapping has failed. */
  readonly terrain: Terrain | null;
  /** The map before the last move. */
  readonly before: Terrain | null;
}

export interface MapRequest {
  readonly position: Position;
  readonly options: {
    readonly preset: Preset;
    readonly overrides: readonly Override[];
    readonly ending: Site['ending'];
  };
}

/** What the engine needs to map a position of the game as the user has ruled on it. */
export function requestsOf({ rulings }: OpenGame): (site: Site) => MapRequest {
  const { preset } = view;
  return ({ line, index, ending }) => {
    const position = line.positionAt(index);
    const overrides = rulings.length > 0 ? overridesAt(rulings, position, movesTo(line, index)) : [];
    return { position, options: { preset, overrides, ending } };
  };
}

/** Follows the game's cursor while a component is mounted. The scene moves on only once the next map is there. */
export function followGame(game: OpenGame): { readonly atlas: Atlas; readonly scene: MappedPosition } {
  const mapper: Mapper = $derived.by(() => {
    const requestOf = requestsOf(game);
    return (sites) => call('review.terrain', sites.map(requestOf));
  });
  const atlas = new Atlas(untrack(() => mapper));
  $effect(() => {
    const next = mapper;
    untrack(() => atlas.remap(next));
  });
  $effect(() => {
    // The result, which an edit may change, says whether the last position is counted.
    const { cursor } = game.edited(game);
    untrack(() => atlas.follow(cursor));
  });
  $effect(() => () => atlas.follow(null));

  let shown: MappedPosition | undefined;
  const scene = $derived.by(() => {
    const { cursor, step } = game;
    const line = activeLine(cursor);
    const terrain = atlas.terrainOf(step.node);
    const before = atlas.terrainOf(line.nodes[cursor.index - 1]);
    const isSame = shown?.cursor === cursor && shown.terrain === terrain && shown.before === before;
    const mustWait = !terrain && !atlas.fault;
    if (!shown || !(isSame || mustWait)) {
      const position = shown?.step.node === step.node ? shown.position : line.positionAt(cursor.index);
      shown = { cursor, step, position, terrain, before };
    }
    return shown;
  });

  return {
    atlas,
    get scene() {
      return scene;
    },
  };
}
