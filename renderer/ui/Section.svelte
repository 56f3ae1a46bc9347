<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text?: string;
    actions?: Snippet;
    children?: Snippet;
  }

  const { title, text, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div class="head cluster">
    <h2 {id}>{title}</h2>
    {#if actions}<div class="cluster">{@render actions()}</div>{/if}
  </div>
  {#if text}<p class="muted">{text}</p>{/if}
  {@render children?.()}
</section>

<style>
  section {
    min-width: 0;
  }
  .head {
    justify-content: space-between;
    min-height: calc(var(--control-sm) + var(--space-2) + 1px);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
</style>
