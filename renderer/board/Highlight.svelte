<svelte:options namespace="svg" />

<script lang="ts">
  import type { Area } from '../../core/board/point.ts';

  const { area }: { area: Area } = $props();
</script>

<rect
  x={area.left - 0.5}
  y={area.top - 0.5}
  width={area.right - area.left + 1}
  height={area.bottom - area.top + 1}
  rx="0.25"
/>

<style>
  rect {
    fill: #fff;
    fill-opacity: 0.28;
    stroke: var(--board-accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
