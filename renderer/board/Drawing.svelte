<svelte:options namespace="svg" />

<script lang="ts">
  /** Markup from `core/board/drawing.ts` and its like, which holds no text of a user's. An unchanged piece is left alone. */
  const { pieces }: { pieces: readonly string[] } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- see `pieces` -->
{#each pieces as piece, index (index)}{@html piece}{/each}
