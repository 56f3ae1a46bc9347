<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { settings } from '../app/settings.svelte.ts';
  import Drill from '../drill/Drill.svelte';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import RushMeter from './RushMeter.svelte';
  import SetAside from './SetAside.svelte';
  import { RushClock, type Sitting } from './sitting.svelte.ts';
  import Track from './Track.svelte';

  interface Props {
    sitting: Sitting;
    /** For a problem by itself, in place of dealing another. */
    onleave?: () => void;
    /** Opens the next problem of the collection that this one was chosen from. */
    onfollowing?: () => void;
  }

  const { sitting, onleave, onfollowing }: Props = $props();

  const { source } = $derived(sitting);
  const isRush = $derived(source.set === 'rush');
  /** In a set, a problem's title would often give its technique away. */
  const ownTitle = $derived(source.set === 'one' ? sitting.current?.problem.title : null);
  const hasBegun = $derived(sitting.current !== null);
  const clock = new RushClock();
  let hasLeft = false;

  function next(): void {
    if (!onleave) return void sitting.next();
    if (!hasLeft) (onfollowing ?? onleave)();
    hasLeft = true;
  }

  onMount(() => void sitting.next());
  $effect(() => (isRush && hasBegun ? clock.run(() => sitting.end()) : undefined));
</script>

{#snippet header()}
  <div class="stack">
    <div class="title">
      <h1>{ownTitle ?? sitting.title}</h1>
      {#if settings.guest}<Badge tone="warn">{m.guest}</Badge>{/if}
      {#if !onleave}
        <Button variant="quiet" size="small" icon={X} onclick={() => sitting.end()}>{m.end}</Button>
      {:else if onfollowing}
        <Button variant="quiet" size="small" icon={X} onclick={onleave}>{m.end}</Button>
      {/if}
    </div>
    {#if isRush}
      <RushMeter seconds={clock.seconds} solved={sitting.solved} misses={sitting.misses.length} />
    {:else if !onleave}
      <Track {sitting} />
    {/if}
    {#if sitting.place}
      {const { chapter, number, total } = $derived(sitting.place)}
      <p class="small muted">{[chapter, m.inBook(number, total)].filter(Boolean).join(' · ')}</p>
    {/if}
    {#if sitting.current?.theirs}<p class="small muted">{m.theirs}</p>{/if}
  </div>
{/snippet}

{#if sitting.error}
  <Empty icon={TriangleAlert} title={m.failed} text={describeFault(sitting.error)}>
    <Button variant="primary" onclick={() => sitting.next()}>{common.retry}</Button>
  </Empty>
{:else if sitting.current}
  {#each [sitting.current] as dealt (dealt)}
    {#snippet actions()}
      <SetAside
        {dealt}
        onchange={(problem, isAside) => {
          sitting.putAside(problem, isAside);
          if (isAside && !onleave) next();
        }}
      />
    {/snippet}
    <Drill
      {dealt}
      occasion={{
        sitting: sitting.id,
        set: sitting.set,
        onattempt: (attempt) => sitting.note(dealt, attempt),
      }}
      named={source.set === 'practice' && source.category !== undefined}
      nextLabel={onfollowing ? undefined : onleave ? m.done : sitting.ahead === 0 ? m.finish : undefined}
      onnext={next}
      {header}
      actions={isRush || settings.guest ? undefined : actions}
    />
  {/each}
{:else}
  <Busy centred text={m.dealing} />
{/if}

<style>
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h1 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
