<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    subtitle?: string;
    /** `narrow` and `normal` are columns that scroll. `full` fills the window, and its content scrolls itself. */
    width?: 'narrow' | 'normal' | 'full';
    actions?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, width = 'normal', actions, children }: Props = $props();
</script>

<div class="page">
  <div class="column is-{width}">
    <header>
      <div>
        <h1 tabindex="-1">{title}</h1>
        {#if subtitle}<p class="muted">{subtitle}</p>{/if}
      </div>
      {#if actions}<div class="cluster">{@render actions()}</div>{/if}
    </header>
    {@render children()}
  </div>
</div>

<style>
  .page {
    position: relative;
    height: 100%;
    overflow: auto;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-6);
    max-width: 72rem;
    margin-inline: auto;
    padding: clamp(var(--space-4), 4vh, var(--space-7)) clamp(var(--space-4), 3vw, var(--space-7));
  }
  .is-narrow {
    max-width: 48rem;
  }
  .is-full {
    gap: var(--space-4);
    max-width: none;
    height: 100%;
    min-height: 34rem;
    padding-bottom: var(--space-4);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3) var(--space-5);
  }
  header p {
    margin-top: var(--space-1);
  }
</style>
