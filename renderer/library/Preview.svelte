<script lang="ts">
  import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
  import type { LibraryGame } from '../../core/library/game.ts';
  import { positionAt } from '../../core/record/replay.ts';
  import { parseSgf } from '../../core/record/sgf.ts';
  import { href } from '../app/route.ts';
  import Board from '../board/Board.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Stone from '../ui/Stone.svelte';
  import { dayOf, describeCostliest, dotted, describeResult, sizeName } from './words.ts';

  const { game }: { game: LibraryGame } = $props();
  const sgf = $derived(game.sgf);
  const position = $derived(positionAt(parseSgf(sgf).records[0]).position);
</script>

{#snippet player(colour: Colour, name: string | null, rank: string | null)}
  <p class="player">
    <Stone {colour} label={common.colour(colour)} />
    <strong class="truncate">{name ?? m.unknownPlayer}</strong>
    <span class="rank small muted truncate">{rank}</span>
  </p>
{/snippet}

<div class="diagram"><Board {position} coordinates={false} label={m.selection.finalPosition} /></div>
<div>
  {@render player(BLACK, game.black, game.blackRank)}
  {@render player(WHITE, game.white, game.whiteRank)}
</div>
<div class="facts small muted">
  <p>{dotted(describeResult(game), m.moves(game.moves), dayOf(game))}</p>
  <p>
    {dotted(
      sizeName(game),
      game.handicap > 0 && m.stones(game.handicap),
      game.komi !== null && m.komi(game.komi),
    )}
  </p>
  {#if game.costliest}
    <p>
      <a href={href('review', { game: game.id, move: game.costliest.move - 1 })}>
        {describeCostliest(game.costliest)}
      </a>
    </p>
  {/if}
  {#if game.event}<p>{game.event}</p>{/if}
</div>
{#if game.tags.length > 0}
  <div class="cluster">
    {#each game.tags as tag (tag)}<Badge>{tag}</Badge>{/each}
  </div>
{/if}

<style>
  .diagram {
    flex: none;
    width: min(100%, 100vh - 25.75rem);
    min-width: 9rem;
    aspect-ratio: 1;
  }
  .player {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  strong {
    font-weight: 600;
  }
  /* A long title gives way before the name does. */
  .rank {
    flex: 1 1 1.5rem;
  }
  .facts {
    margin-top: calc(-1 * var(--space-1));
    overflow-wrap: anywhere;
  }
</style>
