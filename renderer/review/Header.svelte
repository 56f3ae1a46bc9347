<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatDay } from '../i18n/format.ts';
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Stone from '../ui/Stone.svelte';
  import type { Desk } from './desk.svelte.ts';
  import GameMenu from './GameMenu.svelte';
  import { titleOf } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const { game } = $derived(desk);
  const { info } = $derived(game);
  const { prisoners, toPlay } = $derived(desk.scene.step);

  const facts = $derived(
    [
      info.event,
      info.date && formatDay(info.date),
      info.handicap && library.stones(info.handicap),
      info.result && library.result(info.result),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

{#snippet player(colour: Colour, name: string | null, rank: string | null, taken: number)}
  <div class="player">
    <span class={['turn', colour === toPlay && 'is-to-play']}>
      <Stone {colour} label={common.colour(colour)} />
    </span>
    <span class="name truncate" title={name}>{name ?? common.colour(colour)}</span>
    <span class="rank small muted truncate">{rank}</span>
    <span class="taken small muted numeric">{m.captured(taken)}</span>
  </div>
{/snippet}

<div>
  <h1 class="visually-hidden">{titleOf(info) ?? (game.isRecording ? m.newGame : m.untitled)}</h1>
  {@render player(BLACK, info.black, info.blackRank, prisoners.black)}
  {@render player(WHITE, info.white, info.whiteRank, prisoners.white)}
  <div class="facts">
    <button class="small muted truncate" title={facts} onclick={() => (desk.isEditingInfo = true)}>
      <span class={{ 'visually-hidden': facts }}>{m.menu.info}</span>
      {facts}
    </button>
    {#if game.canUndo || game.canRedo}
      <Button
        variant="quiet"
        size="small"
        icon={Undo2}
        label={common.undo}
        aria-disabled={!game.canUndo}
        onclick={() => game.undo()}
      />
      <Button
        variant="quiet"
        size="small"
        icon={Redo2}
        label={m.menu.redo}
        aria-disabled={!game.canRedo}
        onclick={() => game.redo()}
      />
    {/if}
    <GameMenu {desk} />
  </div>
</div>

<style>
  .player {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  .turn {
    display: flex;
    align-self: center;
    padding: 3px;
    border: 1.5px solid transparent;
    border-radius: 50%;
  }
  .is-to-play {
    border-color: var(--accent);
  }
  .name {
    font: 500 1.25rem / 1.4 var(--font-title);
  }
  .rank {
    flex: none;
    max-width: 5em;
  }
  .taken {
    flex: none;
    margin-left: auto;
  }
  .facts {
    display: flex;
    align-items: center;
  }
  .facts > button {
    position: relative;
    min-height: var(--control-sm);
    margin-right: auto;
    padding: 0;
    border: 0;
    background: none;
  }
  .facts > button:hover {
    color: var(--ink);
    text-decoration: underline;
  }
</style>
