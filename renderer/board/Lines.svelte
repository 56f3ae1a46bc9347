<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point, Size } from '../../core/board/point.ts';
  import type { Stroke } from './marks.ts';
  import { coordinatesOf } from '../../core/board/drawing.ts';

  interface Props {
    size: Size;
    strokes: readonly Stroke[];
    path: readonly Point[];
  }

  const { size, strokes, path }: Props = $props();
  const id = $props.id();
  const through = (points: readonly Point[]): string =>
    `M${points.map((point) => coordinatesOf(size, point)).join('L')}`;
</script>

<marker {id} viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto">
  <path class="head" d="M0 0L4 2L0 4z" />
</marker>
{#if path.length > 1}<path class="line ladder" d={through(path)} marker-end="url(#{id})" />{/if}
{#each strokes as { from, to, arrow }, index (index)}
  <path class="line" d={through([from, to])} marker-end={arrow ? `url(#${id})` : undefined} />
{/each}

<style>
  .line {
    fill: none;
    stroke: var(--board-bad);
    stroke-width: 0.085;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .ladder {
    stroke-dasharray: 0.14 0.19;
  }
  .head {
    fill: var(--board-bad);
  }
</style>
