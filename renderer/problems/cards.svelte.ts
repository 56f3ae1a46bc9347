import type { ProblemCard } from '../../core/contract/problems.ts';
import { call } from '../backend/client.ts';
import { live } from '../backend/live.svelte.ts';

/** Cards are fetched in blocks, with one to spare on each side, so that scrolling finds them already there. */
const BLOCK = 60;

/** The cards of the ids from `first` to `last` and some way around, kept current while the component lives. */
export function cardsAround(
  ids: () => readonly string[],
  first: () => number,
  last: () => number,
): (id: string) => ProblemCard | undefined {
  const from = $derived(Math.max(0, Math.floor(first() / BLOCK) - 1) * BLOCK);
  const to = $derived((Math.floor(last() / BLOCK) + 2) * BLOCK);
  const fetched = live(() => call('problems.cards', ids().slice(from, to)), ['problems', 'attempts']);

  // A card that has not changed keeps its identity, so that its diagram is not drawn again.
  let known = new Map<string, ProblemCard>();
  const cards = $derived.by(() => {
    const entries = (fetched.value ?? []).map((card) => {
      const old = known.get(card.id);
      return [card.id, old?.status === card.status && old.title === card.title ? old : card] as const;
    });
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced whole, and never changed
    return (known = new Map(entries));
  });
  return (id) => cards.get(id);
}
