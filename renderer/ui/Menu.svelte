<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import type { Action } from './types.ts';

  /** The other props go to the button that opens it. */
  interface Props extends ComponentProps<typeof Button> {
    /** A null draws a rule. */
    items: readonly (Action | null)[];
  }

  const { items, icon = Ellipsis, variant = 'quiet', ...button }: Props = $props();
</script>

<div class="menu">
  <DropdownMenu.Root>
    <DropdownMenu.Trigger>
      {#snippet child({ props })}<Button {...props} {icon} {variant} {...button} />{/snippet}
    </DropdownMenu.Trigger>
    <DropdownMenu.Content
      align="end"
      sideOffset={4}
      collisionPadding={8}
      strategy="fixed"
      preventScroll={false}
    >
      {#each items as item, index (index)}
        {#if item?.checked !== undefined}
          <DropdownMenu.CheckboxItem
            disabled={item.disabled}
            bind:checked={() => item.checked ?? false, item.onselect}
          >
            <Check size={16} opacity={item.checked ? 1 : 0} aria-hidden="true" />
            {item.label}
          </DropdownMenu.CheckboxItem>
        {:else if item}
          <DropdownMenu.Item disabled={item.disabled} onSelect={item.onselect}>
            {#if item.icon}<item.icon size={16} aria-hidden="true" />{/if}
            {item.label}
          </DropdownMenu.Item>
        {:else}
          <DropdownMenu.Separator />
        {/if}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Root>
</div>

<style>
  .menu {
    display: inline-flex;
  }
  .menu :global([data-dropdown-menu-content]) {
    z-index: 20;
    min-width: 12rem;
    max-height: var(--bits-dropdown-menu-content-available-height);
    padding: var(--space-1);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow-lg);
  }
  .menu :global([role^='menuitem']) {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    padding: 0 var(--space-3) 0 var(--space-2);
    border-radius: var(--radius-sm);
    outline-offset: -2px;
    cursor: pointer;
  }
  .menu :global([data-highlighted]) {
    background: var(--accent-soft);
  }
  .menu :global([role^='menuitem'][data-disabled]) {
    opacity: 0.45;
    cursor: default;
  }
  .menu :global([data-dropdown-menu-separator]) {
    margin: var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
</style>
