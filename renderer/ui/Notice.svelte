<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import type { Action, Icon, Tone } from './types.ts';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    tone?: Tone;
    icon?: Icon;
    title?: string;
    actions?: Snippet;
    /** Adds a cross that closes it. */
    dismiss?: Action;
  }

  const { tone = 'neutral', icon, title, children, actions, dismiss, ...rest }: Props = $props();

  const ICONS = { neutral: Info, accent: Info, good: CircleCheck, bad: CircleAlert, warn: TriangleAlert };
  const Glyph = $derived(icon ?? ICONS[tone]);
</script>

<div class="notice" data-tone={tone} {...rest}>
  <Glyph size={18} aria-hidden="true" />
  <div class="text">
    {#if title}<strong>{title}</strong>{/if}
    {#if children}<div>{@render children()}</div>{/if}
    {#if actions}<div class="cluster">{@render actions()}</div>{/if}
  </div>
  {#if dismiss}
    <div class="dismiss">
      <Button variant="quiet" size="small" icon={X} label={dismiss.label} onclick={dismiss.onselect} />
    </div>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    gap: 0.625rem;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--tone-soft);
  }
  .notice > :global(svg) {
    margin-top: 2px;
    color: var(--tone);
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .dismiss {
    margin: -0.25rem -0.375rem;
  }
  strong {
    font-weight: 600;
  }
  .cluster {
    margin-top: var(--space-2);
  }
</style>
