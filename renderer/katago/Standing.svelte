<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { reportFault } from '../app/report.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/katago/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { Opinion } from './opinion.svelte.ts';
  import Starting from './Starting.svelte';
  import Trouble from './Trouble.svelte';

  /** How far KataGo has got with the game. It shows nothing once the review is done. */
  const { opinion, game }: { opinion: Opinion; game: number | null } = $props();
  const { status, review, isStale } = $derived(opinion);
  const work = $derived(status?.work?.game === game ? status.work : null);
  const isUnfinished = $derived(!review?.finished || isStale);
</script>

{#if review?.fault}
  <Trouble fault={review.fault} />
{:else if !status?.ready}
  {#if isStale}<Notice tone="warn">{m.review.stale}</Notice>{/if}
{:else if status.fault && review?.isWanted}
  <Trouble fault={status.fault} comfort={m.review.kept}>
    {#snippet actions()}
      <Button size="small" onclick={() => call('katago.retry').catch(reportFault)}>{common.retry}</Button>
    {/snippet}
  </Trouble>
{:else if review?.isDue && (work || isUnfinished)}
  <div class="working small">
    {#if status.isStarting}
      <Starting />
    {:else if work}
      <div class="progress">
        <span class="muted">{m.review.passes[work.pass]}</span>
        <Progress label={m.review.passes[work.pass]} value={work.done} max={work.total} />
      </div>
    {:else}
      <Busy text={m.review.waiting} />
    {/if}
    <Button size="small" onclick={() => opinion.want(false)}>{m.review.stop}</Button>
  </div>
{:else if !review}
  <div>
    <Button icon={Sparkles} disabled={game === null} onclick={() => opinion.want(true)}>
      {m.review.start}
    </Button>
  </div>
{:else if !review.isWanted}
  <div class="working small">
    <span class="muted">{isStale ? m.review.stale : m.review.stopped}</span>
    <Button size="small" onclick={() => opinion.want(true)}>{m.review.resume}</Button>
  </div>
{/if}

<style>
  .working {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-3);
  }

  .progress {
    display: grid;
    gap: var(--space-1);
  }
</style>
