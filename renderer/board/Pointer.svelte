<svelte:options namespace="svg" />

<script lang="ts">
  import { BLACK, type Colour } from '../../core/board/colour.ts';
  import type { Point, Size } from '../../core/board/point.ts';
  import { coordinatesOf, STONE_RADIUS } from '../../core/board/drawing.ts';

  interface Props {
    size: Size;
    point: Point;
    ghost: Colour | null;
    isCursor: boolean;
  }

  const { size, point, ghost, isCursor }: Props = $props();

  const BRACKETS = 'M-.54 -.22v-.32h.32M.22 -.54h.32v.32M.54 .22v.32h-.32M-.22 .54h-.32v-.32';
</script>

<g transform="translate({coordinatesOf(size, point)})">
  {#if ghost}<circle class={{ 'is-black': ghost === BLACK }} r={STONE_RADIUS} />{/if}
  {#if isCursor}
    <path class="halo" d={BRACKETS} />
    <path d={BRACKETS} />
  {/if}
</g>

<style>
  circle {
    fill: #fff;
    opacity: 0.65;
  }
  .is-black {
    fill: var(--slate);
    opacity: 0.45;
  }
  path {
    fill: none;
    stroke: var(--board-accent);
    stroke-width: 0.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .halo {
    stroke: #fff;
    stroke-width: 0.19;
  }
</style>
