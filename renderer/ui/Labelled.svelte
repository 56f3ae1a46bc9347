<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The control's. */
    id: string;
    label: string;
    hideLabel?: boolean;
    inline?: boolean;
    /** The control, and any icon that lies over it. */
    children: Snippet;
    below?: Snippet;
  }

  const { id, label, hideLabel = false, inline = false, children, below }: Props = $props();
</script>

<div class={['labelled', { inline }]}>
  <label for={id} class={['small muted', hideLabel && 'visually-hidden']}>{label}</label>
  <div class="box">{@render children()}</div>
  {@render below?.()}
</div>

<style>
  .labelled {
    position: relative;
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
  }
  .inline {
    display: inline-grid;
  }
  .box {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .box > :global(svg) {
    position: absolute;
    color: var(--ink-soft);
    pointer-events: none;
  }
  .box > :global(svg:first-child) {
    left: 0.65rem;
  }
  .box > :global(svg:last-child) {
    right: 0.5rem;
  }
</style>
