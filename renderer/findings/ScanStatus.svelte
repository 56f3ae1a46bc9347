<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import { reportFault } from '../app/report.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { findings as m } from '../i18n/findings/index.ts';
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';

  const status = live(() => call('findings.status'), ['scan', 'games']);

  const pause = (isPaused: boolean): void => void call('findings.pause', { isPaused }).catch(reportFault);
  const scanAll = (isWanted: boolean): void => void call('findings.scanAll', { isWanted }).catch(reportFault);
</script>

{#if status.value && status.value.done + status.value.waiting > 0}
  {const { isPaused, isScanningAll, done, waiting, left, found } = $derived(status.value)}
  <div class="scan cluster small" role="group" aria-label={m.progress}>
    <span class="muted numeric">
      {#if waiting === 0}
        {m.scanned(done, found)}
      {:else if isPaused}
        {m.paused(waiting)}
      {:else}
        {m.scanning(done, done + waiting)}
      {/if}
      {#if left > 0 && waiting === 0}{m.left(left)}{/if}
    </span>
    {#if waiting > 0}
      <div class="bar"><Progress label={m.progress} value={done} max={done + waiting} /></div>
      <Button variant="quiet" size="small" icon={isPaused ? Play : Pause} onclick={() => pause(!isPaused)}>
        {isPaused ? m.resume : m.pause}
      </Button>
    {/if}
    {#if left > 0 || isScanningAll}
      <Button variant="quiet" size="small" icon={ScanSearch} onclick={() => scanAll(!isScanningAll)}>
        {isScanningAll ? m.stopAll : m.scanAll}
      </Button>
    {/if}
  </div>
{/if}

<style>
  .scan {
    min-height: var(--control-sm);
  }
  .bar {
    width: 6rem;
  }
</style>
