<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The control names itself for screen readers, so `label` is only for the eye. */
  const { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div class="cluster row">
  <div>
    <span aria-hidden="true">{label}</span>
    {#if hint}<p class="small muted">{hint}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .row {
    justify-content: space-between;
  }
</style>
