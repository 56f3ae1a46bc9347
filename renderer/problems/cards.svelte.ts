import type { ProblemCard } from '../../core/contract/problems.ts';
import { call } from '../backend/client.ts';
import { live } from '../backend/live.svelte.ts';

export const CARD_TOPICS = ['problems', 'attempts', 'findings'] as const;

/** Cards are fetched in blocks, with one to spare on each side, so that scrolling finds them already there. */
const BLOCK = 60;
const CHANGEABLE = ['status', 'title', 'level', 'goal', 'source', 'isAnswered', 'isOwnMiss'] as const;

/** The cards of the ids from `first` to `last` and some way around, kept current while the component lives. */
export function cardsAround(
  ids: () => readonly string[],
  first: () => number,
  last: () => number,
): (id: string) => ProblemCard | undefined {
  const from = $derived(Math.max(0, Math.floor(first() / BLOCK) - 1) * BLOCK);
  const to = $derived((Math.floor(last() / BLOCK) + 2) * BLOCK);
  const fetched = live(() => call('problems.cards', ids().slice(from, to)), CARD_TOPICS);

  // A card that has not changed keeps its identity, so that its diagram is not drawn again.
  let known: Partial<Record<string, ProblemCard>> = {};
  const cards = $derived.by(() => {
    const entries = (fetched.value ?? []).map((card) => {
      const old = known[card.id];
      return [card.id, old && CHANGEABLE.every((key) => old[key] === card[key]) ? old : card] as const;
    });
    return (known = Object.fromEntries(entries));
  });
  return (id) => cards[id];
}
