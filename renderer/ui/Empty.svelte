<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types.ts';

  interface Props {
    icon?: Icon;
    title: string;
    /** Says what to do next. */
    text?: string;
    /** The buttons that do it. */
    children?: Snippet;
  }

  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  {#if Glyph}<span class="glyph"><Glyph size={24} aria-hidden="true" /></span>{/if}
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 30rem;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
    text-wrap: balance;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    margin-bottom: var(--space-2);
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink-soft);
  }
  .cluster {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
