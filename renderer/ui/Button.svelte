<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types.ts';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
    size?: 'small' | 'normal' | 'large';
    icon?: Icon;
    /** The name of a button that shows only its icon, and its tooltip. */
    label?: string;
    /** The key that does the same, for the tooltip. */
    shortcut?: string;
    /** Makes it a toggle. */
    pressed?: boolean;
    element?: HTMLButtonElement;
  }

  let {
    variant = 'secondary',
    size = 'normal',
    icon: Glyph,
    label,
    shortcut,
    pressed,
    element = $bindable(),
    children,
    class: extraClass,
    ...rest
  }: Props = $props();

  const ICON_SIZES = { small: 15, normal: 17, large: 20 };
  const tooltip = $derived(label && shortcut ? `${label} (${shortcut})` : (label ?? shortcut));
</script>

<button
  bind:this={element}
  type="button"
  class={['button', `is-${variant}`, `is-${size}`, !children && 'is-icon', extraClass]}
  title={tooltip}
  aria-label={label}
  aria-pressed={pressed}
  {...rest}
>
  {#if Glyph}<Glyph size={ICON_SIZES[size]} aria-hidden="true" />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    max-width: 100%;
    min-height: var(--height);
    padding: 0.15em 0.95em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    font-weight: 500;
    line-height: 1.2;
    transition:
      background-color var(--quick),
      border-color var(--quick);
  }
  .is-small {
    --height: var(--control-sm);
    padding-inline: 0.7em;
    font-size: var(--text-sm);
  }
  .is-large {
    --height: 2.875rem;
    padding-inline: 1.4em;
    font-size: var(--text-lg);
  }
  .is-icon {
    width: var(--height);
    padding: 0;
  }
  .is-primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-sm);
  }
  .is-primary:enabled:hover {
    background: var(--accent-strong);
  }
  .is-secondary,
  .is-danger {
    border-color: var(--line-control);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
  }
  .is-secondary:enabled:hover {
    border-color: var(--line-strong);
  }
  .is-danger {
    color: var(--bad);
  }
  .is-danger:enabled:hover {
    border-color: var(--bad);
    background: var(--bad-soft);
  }
  .is-quiet {
    color: var(--ink-soft);
  }
  .is-quiet:enabled:hover,
  .is-quiet[aria-expanded='true'] {
    background: var(--hover);
    color: var(--ink);
  }
  .button[aria-pressed='true'],
  .button[aria-pressed='true']:enabled:hover {
    border-color: color-mix(in srgb, var(--accent) 55%, transparent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .button:disabled,
  .button[aria-disabled='true'] {
    box-shadow: none;
    opacity: 0.45;
  }
</style>
