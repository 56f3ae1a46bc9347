<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MAX_ROWS } from '../../core/contract/library.ts';
  import type { Hit } from '../../core/library/game.ts';
  import { startJob, type Job } from '../backend/client.ts';
  import Diagram from '../board/Diagram.svelte';
  import { describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { Action } from '../ui/types.ts';
  import GameLinks from './GameLinks.svelte';
  import { shapeParams, type Sought } from './sought.ts';

  interface Props {
    sought: Sought;
    /** The game that is open, which is no find. */
    except?: number;
    dismiss?: Action;
  }

  const { sought, except, dismiss }: Props = $props();
  /** It stays the same number through the game's saves, which must not start the search again. */
  const open = $derived(except);
  const { position, area } = $derived(sought);

  const FIRST_GAMES = 20;

  let hits = $state.raw<readonly Hit[]>([]);
  let limit = $state(FIRST_GAMES);
  let running = $state.raw<Job<unknown> | null>(null);
  let error = $state.raw<unknown>(null);

  $effect(() => {
    const job = startJob(
      'library.pattern',
      { position, area, except: open },
      { onPart: (part) => (hits = hits.concat(part)) },
    );
    [hits, limit, running, error] = [[], FIRST_GAMES, job, null];
    const settle = (failure: unknown): void => {
      if (running === job) [running, error] = [null, failure];
    };
    job.result.then(() => settle(null), settle);
    return job.cancel;
  });

  const words = $derived(open === undefined ? m.position.shape : m.position.shapeElsewhere);
  const summary = $derived(
    hits.length > 0 ? words.some(hits.length) : running ? m.position.searching : words.none,
  );
</script>

<div class="head">
  <div class="pattern"><Diagram {position} crop={area} /></div>
  {#if error}
    <Notice tone="warn">{describeFault(error, m.faults)}</Notice>
  {:else}
    <p role="status" aria-busy={running !== null}>{summary}</p>
  {/if}
  {#if dismiss}<Button
      variant="quiet"
      size="small"
      icon={X}
      label={dismiss.label}
      onclick={dismiss.onselect}
    />{/if}
</div>
{#if running}
  <Progress label={m.position.searching} value={running.progress?.done} max={running.progress?.total ?? 1} />
{/if}
<GameLinks
  hits={hits.slice(0, limit)}
  params={shapeParams(position, area)}
  onmore={limit < Math.min(hits.length, MAX_ROWS) ? () => (limit = Math.min(3 * limit, MAX_ROWS)) : undefined}
/>

<style>
  .head {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-3);
  }
  .pattern {
    width: 4.5rem;
    height: 4.5rem;
  }
</style>
