<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from '../ui/Card.svelte';

  interface Props {
    title: string;
    text: string;
    action: Snippet;
    children?: Snippet;
  }

  const { title, text, action, children }: Props = $props();
</script>

<Card role="region" aria-label={title}>
  <div class="head">
    <h2>{title}</h2>
    {@render action()}
  </div>
  <p class="muted">{text}</p>
  {@render children?.()}
</Card>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
    margin-bottom: calc(-1 * var(--space-1));
  }
</style>
