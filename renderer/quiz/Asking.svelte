<script lang="ts">
  import type { Colour } from '../../core/board/colour.ts';
  import Stone from '../ui/Stone.svelte';

  const { text, colour }: { text: string; colour?: Colour } = $props();
</script>

<!-- A new question takes the focus, so that a screen reader says what is asked. -->
<h2 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
  {#if colour}<span><Stone {colour} /></span>{/if}{text}
</h2>

<style>
  h2 {
    display: flex;
    gap: var(--space-2);
    outline: none;
    text-wrap: balance;
  }
  span {
    display: flex;
    align-items: center;
    height: 1lh;
  }
</style>
