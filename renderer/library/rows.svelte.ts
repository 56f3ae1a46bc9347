import type { GameRow } from '../../core/library/game.ts';
import { call } from '../backend/client.ts';
import { live } from '../backend/live.svelte.ts';

/** The rows of some games, kept current. Those of the last answer stay while the next is on its way. */
export function liveRows(ids: () => readonly number[]): (id: number) => GameRow | undefined {
  const key = $derived(ids().join());
  const rows = live(
    () => call('library.rows', { ids: key ? key.split(',').map(Number) : [] }),
    ['games', 'findings'],
  );
  const byId = $derived(Object.fromEntries((rows.value ?? []).map((row) => [row.id, row])));
  return (id) => byId[id];
}
