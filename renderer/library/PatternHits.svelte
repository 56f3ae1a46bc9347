<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Area } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';
  import { MAX_ROWS } from '../../core/contract/library.ts';
  import type { Hit } from '../../core/library/game.ts';
  import { startJob, type Job } from '../backend/client.ts';
  import { describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import GameLinks from './GameLinks.svelte';

  const { position, area, onclear }: { position: Position; area: Area; onclear: () => void } = $props();

  const FIRST_GAMES = 20;

  let hits = $state.raw<readonly Hit[]>([]);
  let limit = $state(FIRST_GAMES);
  let running = $state.raw<Job<unknown> | null>(null);
  let error = $state.raw<unknown>(null);

  $effect(() => {
    const job = startJob(
      'library.pattern',
      { position, area },
      { onPart: (part) => (hits = hits.concat(part)) },
    );
    [hits, limit, running, error] = [[], FIRST_GAMES, job, null];
    const settle = (failure: unknown): void => {
      if (running === job) [running, error] = [null, failure];
    };
    job.result.then(() => settle(null), settle);
    return job.cancel;
  });

  const summary = $derived(
    hits.length > 0 ? m.position.pattern(hits.length) : running ? m.position.searching : m.position.noPattern,
  );
</script>

<div class="head">
  {#if error}
    <Notice tone="warn">{describeFault(error, m.faults)}</Notice>
  {:else}
    <p role="status" aria-busy={running !== null}>{summary}</p>
  {/if}
  <Button variant="quiet" size="small" icon={X} label={m.position.wholeBoard} onclick={onclear} />
</div>
{#if running}
  <Progress label={m.position.searching} value={running.progress?.done} max={running.progress?.total ?? 1} />
{/if}
<GameLinks
  hits={hits.slice(0, limit)}
  onmore={limit < Math.min(hits.length, MAX_ROWS) ? () => (limit = Math.min(3 * limit, MAX_ROWS)) : undefined}
/>

<style>
  .head {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: var(--space-2);
  }
</style>
