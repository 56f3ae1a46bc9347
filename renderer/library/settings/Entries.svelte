<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { describeFault } from '../../i18n/common/index.ts';
  import Notice from '../../ui/Notice.svelte';

  interface Props {
    /** Undefined while they are on their way. */
    entries: readonly T[] | undefined;
    error: unknown;
    none: string;
    keyOf: (entry: T) => string | number;
    children: Snippet<[T]>;
  }

  const { entries, error, none, keyOf, children }: Props = $props();
</script>

{#if error}
  <Notice tone="bad">{describeFault(error)}</Notice>
{:else if entries}
  <ul>
    {#each entries as entry (keyOf(entry))}
      <li>{@render children(entry)}</li>
    {:else}
      <li class="muted">{none}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    min-height: 2.75rem;
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li > :global(:first-child) {
    flex: 1;
  }
</style>
