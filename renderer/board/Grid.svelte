<svelte:options namespace="svg" />

<script lang="ts">
  import { COLUMN_LETTERS } from '../../core/board/point.ts';
  import { range, type Frame } from './frame.ts';
  import { CENTRING, gridPaths, starsPath } from './paths.ts';

  const { frame }: { frame: Frame } = $props();

  /** How far coordinates stand from the outermost line: clear of a stone on it. */
  const OFFSET = 0.83;

  const { area, labelled, size } = $derived(frame);
  const lines = $derived(gridPaths(frame));
  // On a small or cropped board the cells are large, and the coordinates should not grow with them.
  const fontSize = $derived(Math.min(0.38, 0.12 + Math.max(frame.box.width, frame.box.height) * 0.0135));
</script>

<path class="lines" d={lines.inner} />
<path class="lines edge" d={lines.outer} />
<path class="stars" d={starsPath(frame)} />
{#if labelled.left || labelled.right}
  <g class="coordinates" font-size={fontSize}>
    {#each range(area.left, area.right) as x (x)}
      {#if labelled.top}<text dy={CENTRING} {x} y={area.top - OFFSET}>{COLUMN_LETTERS[x]}</text>{/if}
      {#if labelled.bottom}<text dy={CENTRING} {x} y={area.bottom + OFFSET}>{COLUMN_LETTERS[x]}</text>{/if}
    {/each}
    {#each range(area.top, area.bottom) as y (y)}
      {#if labelled.left}<text dy={CENTRING} x={area.left - OFFSET} {y}>{size.height - y}</text>{/if}
      {#if labelled.right}<text dy={CENTRING} x={area.right + OFFSET} {y}>{size.height - y}</text>{/if}
    {/each}
  </g>
{/if}

<style>
  .lines {
    stroke: var(--board-ink);
    stroke-opacity: 0.6;
    stroke-width: 1;
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }
  .edge {
    stroke-opacity: 0.85;
    stroke-width: 1.6;
    stroke-linecap: square;
  }
  .stars {
    stroke: var(--board-ink);
    stroke-width: 0.19;
    stroke-linecap: round;
  }
  .coordinates {
    fill: var(--board-ink);
    fill-opacity: 0.8;
    text-anchor: middle;
  }
</style>
