<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from '../../core/terrain/outline.ts';
  import {
    HATCH_OPACITY,
    HATCHES,
    OUTLINE_DASHES,
    OUTLINE_WIDTH,
    PAINTS,
  } from '../../core/terrain/palette.ts';

  /** `strength` thins every paint, to set regions in the background. */
  const { layers, strength = 1 }: { layers: readonly Layer[]; strength?: number } = $props();
  const id = $props.id();
</script>

{#each layers as { kind, path } (kind)}
  {const { fill, colour, fillOpacity, strokeOpacity, hatch, isDashed } = $derived(PAINTS[kind])}
  <path
    data-kind={kind}
    d={path}
    {fill}
    fill-opacity={fillOpacity * strength}
    stroke={strokeOpacity > 0 ? colour : undefined}
    stroke-opacity={strokeOpacity * strength}
    stroke-width={OUTLINE_WIDTH}
    stroke-dasharray={isDashed ? OUTLINE_DASHES : undefined}
  />
  {#if hatch}
    {const tile = $derived(HATCHES[hatch])}
    <pattern id="{id}-{kind}" width={tile.width} height={tile.height} patternUnits="userSpaceOnUse">
      <path d={tile.path} fill="none" stroke={colour} stroke-width={tile.lineWidth} stroke-linecap="round" />
    </pattern>
    <path d={path} fill="url(#{id}-{kind})" fill-opacity={HATCH_OPACITY * strength} />
  {/if}
{/each}
