<script lang="ts">
  import type { Hit } from '../../core/library/game.ts';
  import { href, type NewParams } from '../app/route.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import { liveRows } from './rows.svelte.ts';
  import { dayOf, dotted, playersOf, describeResult } from './words.ts';

  interface Props {
    hits: readonly Hit[];
    /** More for the address of each game. */
    params?: NewParams;
    /** Given while there are more hits than these. */
    onmore?: () => void;
  }

  const { hits, params, onmore }: Props = $props();
  const rowOf = liveRows(() => hits.map(({ game }) => game));
</script>

<ul aria-label={m.position.list}>
  {#each hits as { game, move, swapColours } (game)}
    {const row = $derived(rowOf(game))}
    {#if row}
      <li>
        <a href={href('review', { game, move, ...params })}>
          <span class="truncate">{playersOf(row)}</span>
          <span class="small muted truncate">
            {dotted(m.move(move), describeResult(row), dayOf(row), swapColours && m.position.swapped)}
          </span>
        </a>
      </li>
    {/if}
  {/each}
</ul>
{#if onmore}<Button size="small" onclick={onmore}>{m.showMore}</Button>{/if}

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: var(--hover);
  }
</style>
