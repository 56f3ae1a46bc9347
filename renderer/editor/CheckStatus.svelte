<script lang="ts">
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/editor/index.ts';
  import Progress from '../ui/Progress.svelte';

  const checks = live(() => call('problems.checks'), ['problems']);
</script>

{#if checks.value && checks.value.waiting > 0}
  {const { done, waiting } = $derived(checks.value)}
  {const text = $derived(m.checking(done, done + waiting))}
  <div class="cluster small">
    <span class="muted numeric">{text}</span>
    <div class="bar"><Progress label={text} value={done} max={done + waiting} /></div>
  </div>
{/if}

<style>
  .bar {
    width: 6rem;
  }
</style>
