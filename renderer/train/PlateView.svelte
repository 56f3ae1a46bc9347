<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Plate } from './plates.ts';

  const { plate }: { plate: Plate } = $props();

  const { position, crop, numbers, targets } = $derived(plate);
  const marks = $derived(targets.map((point) => ({ point, kind: 'target' as const })));
</script>

<div
  inert
  aria-hidden="true"
  style:aspect-ratio="{crop.right - crop.left + 1} / {crop.bottom - crop.top + 1}"
>
  <div class="board"><Board label="" {position} {crop} {numbers} {marks} coordinates={false} /></div>
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border-radius: var(--radius-sm);
  }
  /* A board's edge makes it a little taller. It is trimmed, so that all plates are equally wide. */
  .board {
    position: absolute;
    inset: -5% 0;
  }
</style>
