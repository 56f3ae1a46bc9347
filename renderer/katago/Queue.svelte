<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { KataGoQueue } from '../../core/contract/katago.ts';
  import { reportFault } from '../app/report.ts';
  import { call } from '../backend/client.ts';
  import { m } from '../i18n/katago/index.ts';
  import Row from '../settings/Row.svelte';
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';

  const { queue }: { queue: KataGoQueue } = $props();
  const { isPaused, done, waiting, refused, left } = $derived(queue);

  const pause = (): void => void call('katago.pause', { isPaused: !isPaused }).catch(reportFault);
  const queueMine = (isWanted: boolean): void =>
    void call('katago.queueMine', { isWanted }).catch(reportFault);
</script>

<Row label={m.queue.title} hint={m.queue.hint}>
  {#if left > 0 || done + waiting + refused === 0}
    <Button disabled={left === 0} onclick={() => queueMine(true)}>{m.queue.add(left)}</Button>{/if}
</Row>
{#if done + waiting + refused > 0}
  <div class="cluster small" role="group" aria-label={m.queue.progress}>
    <span class="muted numeric">
      {#if waiting === 0}{m.queue.done(done)}
      {:else if isPaused}{m.queue.paused(waiting)}
      {:else}{m.queue.working(done, waiting)}{/if}
      {#if refused > 0}{m.queue.refused(refused)}{/if}
    </span>
    {#if waiting > 0}
      <div class="bar"><Progress label={m.queue.progress} value={done} max={done + waiting} /></div>
      <Button variant="quiet" size="small" icon={isPaused ? Play : Pause} onclick={pause}>
        {isPaused ? m.queue.resume : m.queue.pause}
      </Button>
      <Button variant="quiet" size="small" onclick={() => queueMine(false)}>{m.queue.clear}</Button>
    {/if}
  </div>
{/if}

<style>
  .bar {
    flex: 1 1 6rem;
  }
</style>
