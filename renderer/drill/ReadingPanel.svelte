<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { makeVertex, PASS } from '../../core/board/point.ts';
  import { colourOfMove } from '../../core/drill/task.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill/index.ts';
  import Button from '../ui/Button.svelte';
  import Stone from '../ui/Stone.svelte';
  import type { Showing } from './showing.svelte.ts';

  const { showing }: { showing: Showing } = $props();
  const { task, entered, shown, isBusy } = $derived(showing);
  const isIdle = $derived(isBusy || entered.length === 0);

  const undo = (): void => showing.unenter();
  onMount(() => listenForKeys({ ArrowLeft: undo, Backspace: undo }));
</script>

<div class="stack">
  {#if !isIdle}
    <ol class="cluster numeric small" aria-label={m.reading.line} aria-live="polite">
      {#each entered as move, index (index)}
        {const colour = $derived(colourOfMove(task, shown.length + index))}
        <li>
          <Stone {colour} label={common.colour(colour)} />
          {move === PASS ? m.pass : makeVertex(task.position, move)}
        </li>
      {/each}
    </ol>
  {/if}
  <div class="cluster">
    <Button
      variant="primary"
      icon={Play}
      shortcut="Space"
      disabled={isIdle}
      onclick={() => showing.playBack()}
    >
      {m.reading.playBack}
    </Button>
    <Button icon={Undo} shortcut="⌫" disabled={isIdle} onclick={undo}>{common.undo}</Button>
  </div>
</div>

<style>
  ol {
    gap: var(--space-1) var(--space-3);
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
