<script lang="ts" generics="T extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import type { Option } from './types.ts';

  interface Props {
    label: string;
    value: T;
    options: readonly Option<T>[];
    /** Draws the chosen tab's panel, which takes the height that is left and scrolls. */
    children: Snippet<[T]>;
  }

  let { label, value = $bindable(), options, children }: Props = $props();
</script>

<div class="tabs">
  <Tabs.Root bind:value={() => value, (chosen) => (value = chosen as T)}>
    <Tabs.List aria-label={label}>
      {#each options as option (option.value)}
        <Tabs.Trigger value={option.value} disabled={option.disabled}>
          {#if option.icon}<option.icon size={15} aria-hidden="true" />{/if}
          {option.label}
        </Tabs.Trigger>
      {/each}
    </Tabs.List>
    {#each options as option (option.value)}
      <Tabs.Content value={option.value}>
        {#if option.value === value}{@render children(value)}{/if}
      </Tabs.Content>
    {/each}
  </Tabs.Root>
</div>

<style>
  .tabs,
  .tabs > :global([data-tabs-root]) {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }
  .tabs :global([data-tabs-list]) {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .tabs :global([data-tabs-trigger]) {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--control);
    margin-bottom: -1px;
    padding: 0 2px;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
  .tabs :global([data-tabs-trigger]:hover) {
    color: var(--ink);
  }
  .tabs :global([data-tabs-trigger][data-state='active']) {
    border-color: var(--accent);
    color: var(--ink);
  }
  /* The margin and padding leave room for focus rings, which the scrolling would clip. */
  .tabs :global([data-tabs-content]:not([hidden])) {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    margin-inline: calc(-1 * var(--space-1));
    padding: var(--space-3) var(--space-1) var(--space-1);
    overflow: auto;
    outline-offset: -2px;
  }
</style>
