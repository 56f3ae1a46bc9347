<svelte:options namespace="svg" />

<script lang="ts">
  import { BLACK, type Cell } from '../../core/board/colour.ts';
  import type { Size } from '../../core/board/point.ts';
  import type { Mark } from './marks.ts';
  import { CENTRING, coordinatesOf, labelSize, SHAPES } from '../../core/board/drawing.ts';

  interface Props {
    size: Size;
    cells: readonly Cell[];
    marks: readonly Mark[];
  }

  const { size, cells, marks }: Props = $props();
</script>

{#each marks as { point, kind, text = '', tone }, index (index)}
  <g
    class={['mark', cells[point] === BLACK && 'on-slate', tone]}
    data-mark={kind}
    transform="translate({coordinatesOf(size, point)})"
  >
    {#if kind === 'ring'}
      <circle class="ring" r="0.53" />
    {:else if kind === 'tag'}
      <g class="accent" transform="translate(.36 -.36) scale(.72)">
        <circle class="disc" r="0.35" />
        <text dy={CENTRING} font-size={labelSize(text) * 0.85}>{text}</text>
      </g>
    {:else if kind === 'last'}
      <circle class="last" r="0.15" />
    {:else if kind === 'dot'}
      <circle class="dot" r="0.15" />
    {:else}
      {#if tone}
        <circle class="disc" r="0.35" />
      {:else if kind === 'label' && !cells[point]}
        <circle class="clearing" r="0.36" />
      {/if}
      {#if kind === 'label'}
        <text dy={CENTRING} font-size={labelSize(text) * (tone ? 0.85 : 1)}>{text}</text>
      {:else if kind === 'target'}
        <path class="target" d={SHAPES.triangle} />
      {:else}
        <path d={SHAPES[kind]} transform={tone && 'scale(.85)'} />
      {/if}
    {/if}
  </g>
{/each}

<style>
  .mark {
    --ink: var(--slate);
  }
  .on-slate {
    --ink: var(--shell);
  }
  .accent {
    --ink: #fff;
    --colour: var(--board-accent);
  }
  .good {
    --ink: #fff;
    --colour: var(--board-good);
  }
  .bad {
    --ink: #fff;
    --colour: var(--board-bad);
  }
  path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.07;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .target {
    fill: var(--ink);
    scale: 0.8;
  }
  .ring {
    fill: none;
    stroke: var(--colour, var(--board-accent));
    stroke-width: 0.1;
  }
  .dot {
    fill: var(--colour, var(--ink));
  }
  .last {
    fill: #d9482b;
    stroke: var(--shell);
    stroke-width: 0.04;
  }
  .disc {
    fill: var(--colour);
    stroke: #fff;
    stroke-width: 0.035;
  }
  .clearing {
    fill: var(--wood);
  }
  text {
    fill: var(--ink);
    font-weight: 600;
    text-anchor: middle;
  }
</style>
