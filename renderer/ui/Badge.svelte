<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './types.ts';

  const { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span class="badge" data-tone={tone}>{@render children()}</span>

<style>
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.65em;
    border-radius: 1em;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--text-xs);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
