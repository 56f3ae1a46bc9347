<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pause from '@lucide/svelte/icons/pause';
  import X from '@lucide/svelte/icons/x';
  import type { ProblemCard } from '../../core/contract/problems.ts';
  import { targetStones } from '../../core/problem/problem.ts';
  import { href } from '../app/route.ts';
  import Diagram from '../board/Diagram.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Stone from '../ui/Stone.svelte';
  import { describeTask } from './wording.ts';

  interface Props {
    card: ProblemCard;
    /** The address at which it is drilled. */
    drill: string;
    number: number;
    isNumbered: boolean;
    isNext: boolean;
    isSelected: boolean;
    /** Tab stops at one tile of the grid, and the arrows reach the rest. */
    isTabStop: boolean;
    onselect: (event: MouseEvent) => void;
  }

  const { card, drill, number, isNumbered, isNext, isSelected, isTabStop, onselect }: Props = $props();

  const BADGES = {
    solved: { tone: 'good', Glyph: Check },
    missed: { tone: 'bad', Glyph: X },
    suspended: { tone: 'neutral', Glyph: Pause },
  } as const;

  const name = $derived(card.title ?? m.number(number));
  const tabindex = $derived(isTabStop ? 0 : -1);
  const link = $derived(card.isAnswered ? drill : href('editor', { problem: card.id }));
  const sources = $derived({ ...m.sources, pack: null, mine: card.isOwnMiss ? m.ownMiss : m.otherMiss });
  // The technique is the first hint, so it is named only once the problem has been solved.
  const technique = $derived(card.status === 'solved' && card.category && common.categories[card.category]);
  const origin = $derived(card.title ?? card.collection ?? sources[card.source]);
  const facts = $derived(
    [card.isAnswered ? common.level(card.level) : m.noAnswer, technique, origin].filter(Boolean).join(' · '),
  );
</script>

<div
  class={[
    'tile',
    { 'is-next': isNext, 'is-selected': isSelected, 'is-suspended': card.status === 'suspended' },
  ]}
>
  <a href={link} {tabindex} aria-current={isNext ? 'step' : undefined}>
    <span class="visually-hidden">{m.number(number)}</span>
    <div class="diagram">
      <Diagram position={card.position} crop={card.crop} marked={targetStones(card)} />
    </div>
    <span class="task">
      {#if isNumbered}<b class="numeric" aria-hidden="true">{number}</b>{:else}<Stone
          colour={card.toPlay}
        />{/if}<span class="truncate">{describeTask(card)}</span>
    </span>
    <span class="facts">
      <span class="truncate muted" title={facts}>{facts}</span>
      {#if card.status !== 'new'}
        {const { tone, Glyph } = $derived(BADGES[card.status])}
        <span class="status" title={m.statuses[card.status]}>
          <Badge {tone}>
            <Glyph size={13} aria-hidden="true" /><span class="visually-hidden">
              {m.statuses[card.status]}
            </span>
          </Badge>
        </span>
      {/if}
    </span>
  </a>
  <label>
    <input
      type="checkbox"
      checked={isSelected}
      {tabindex}
      aria-label={m.selection.select(name)}
      onclick={onselect}
    />
  </label>
</div>

<style>
  .tile {
    position: relative;
    height: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  .tile:hover {
    border-color: var(--line-strong);
  }
  .tile.is-next {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .tile.is-selected {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  a {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    padding: var(--space-2);
    border-radius: inherit;
    color: inherit;
    font-size: var(--text-sm);
    text-decoration: none;
  }
  .diagram {
    margin-bottom: var(--space-2);
  }
  .is-suspended .diagram {
    opacity: 0.45;
  }
  .task,
  .facts {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 1.35rem;
    padding-inline: var(--space-1);
  }
  .task {
    padding-right: var(--space-5);
    font-weight: 500;
  }
  .facts {
    justify-content: space-between;
    font-size: var(--text-xs);
  }
  .status {
    display: flex;
  }
  label {
    position: absolute;
    right: var(--space-1);
    bottom: 1.7rem;
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    cursor: pointer;
  }
  input {
    margin: 0;
    opacity: 0.35;
    cursor: inherit;
  }
  .tile:is(:hover, :focus-within, .is-selected) input {
    opacity: 1;
  }
</style>
