<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { winnerOf, type GameRow } from '../../core/library/game.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/library/index.ts';
  import Badge from '../ui/Badge.svelte';
  import { setFavourite } from './actions.ts';
  import { dayOf, describeCostliest, describeResult, sizeName } from './words.ts';

  /** The row is undefined while it is on its way. */
  const { row, isTicked }: { row: GameRow | undefined; isTicked: boolean } = $props();
  const winner = $derived(winnerOf(row?.result ?? null));
</script>

{#snippet player(name: string | null, rank: string | null, hasWon: boolean)}
  <div role="gridcell" class="player">
    <span class={['truncate', hasWon && 'has-won', name === null && 'muted']}>{name ?? m.unknownPlayer}</span>
    {#if rank}<span class="rank small muted truncate">{rank}</span>{/if}
  </div>
{/snippet}

<div role="gridcell" class="tick" ondblclick={(event) => event.stopPropagation()} tabindex="-1">
  <input type="checkbox" inert checked={isTicked} />
</div>
{#if row}
  <div role="gridcell">
    <button
      type="button"
      tabindex="-1"
      aria-label={m.table.favourite}
      aria-pressed={row.favourite}
      class="star"
      onclick={() => setFavourite([row.id], !row.favourite)}
      ondblclick={(event) => event.stopPropagation()}
    >
      <Star size={15} aria-hidden="true" />
    </button>
  </div>
  {@render player(row.black, row.blackRank, winner === BLACK)}
  {@render player(row.white, row.whiteRank, winner === WHITE)}
  <div role="gridcell" class="small numeric truncate" title={describeResult(row)}>{describeResult(row)}</div>
  <div role="gridcell" class={['mistakes small numeric', !row.mistakes && 'muted']}>{row.mistakes}</div>
  <div
    role="gridcell"
    class="costliest small numeric"
    title={row.costliest && describeCostliest(row.costliest)}
  >
    {#if row.costliest}−{formatNumber(row.costliest.stake)}{/if}
  </div>
  <div role="gridcell" class="small numeric truncate muted">{dayOf(row)}</div>
  <div role="gridcell" class="event small muted truncate">
    {#each row.tags as tag (tag)}<Badge>{tag}</Badge>{/each}{row.event ?? sizeName(row)}
  </div>
  <div role="gridcell" class="moves small numeric muted">{row.moves}</div>
{/if}

<style>
  .tick,
  button {
    display: grid;
    place-items: center;
    height: 100%;
    outline: none;
  }
  button {
    width: 1.5rem;
    height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--line-strong);
    opacity: 0;
  }
  :global([role='row']:is(:hover, [aria-selected='true'])) button {
    opacity: 1;
  }
  button[aria-pressed='true'] {
    color: var(--accent);
    opacity: 1;
  }
  button[aria-pressed='true'] :global(svg) {
    fill: currentColor;
  }
  /* A rank that does not fit wraps out of sight, before the name is cut. */
  .player {
    display: flex;
    flex-wrap: wrap;
    height: 1lh;
    overflow: hidden;
    align-items: baseline;
    gap: var(--space-1);
  }
  .rank {
    max-width: 35%;
  }
  .has-won {
    font-weight: 600;
  }
  .event :global(.badge) {
    margin-right: var(--space-1);
  }
  .costliest {
    color: var(--bad);
  }
  .mistakes,
  .costliest,
  .moves {
    text-align: end;
  }
</style>
