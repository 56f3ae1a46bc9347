<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Download from '@lucide/svelte/icons/download';
  import type { Progress as Figures } from '../../core/study/views.ts';
  import { navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { host } from '../host/host.ts';
  import { m as app } from '../i18n/app/index.ts';
  import { m } from '../i18n/progress/index.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Menu from '../ui/Menu.svelte';
  import Page from '../ui/Page.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import Calendar from './Calendar.svelte';
  import Categories from './Categories.svelte';
  import Coming from './Coming.svelte';
  import { liveToday } from './clock.svelte.ts';
  import Loaded from './Loaded.svelte';
  import Losses from './Losses.svelte';
  import Missed from './Missed.svelte';
  import Misses from './Misses.svelte';
  import RatingChart from './RatingChart.svelte';

  const { params }: { params: Params } = $props();

  const progress = liveToday((now) => call('study.progress', now));
  const hasPractised = $derived((progress.value?.calendar.length ?? 0) > 0);

  const exportHistory = async (): Promise<boolean> =>
    host.save('sakiyomi-history.csv', await call('study.history'));

  async function rebuild(): Promise<void> {
    await call('study.rebuild');
    toast(m.rebuilt);
  }
</script>

{#snippet games({ losses, misses, missed }: Figures)}
  <div class="panels">
    {#if losses.games > 0}<Losses {losses} />{/if}
    {#if missed.some(({ total }) => total > 0)}<Missed {missed} />{/if}
    <Misses rates={misses} hasGames={losses.games > 0} />
  </div>
{/snippet}

<Page title={app.screens.progress}>
  {#snippet actions()}
    {#if hasPractised}
      <Button icon={Download} onclick={exportHistory}>{m.export}</Button>
      <Menu label={m.more} items={[{ label: m.rebuild, onselect: () => void rebuild() }]} />
    {/if}
  {/snippet}
  <Loaded live={progress}>
    {#snippet children(value)}
      {const hasGames = $derived(value.losses.games > 0)}
      {const leadsWithGames = $derived(hasGames && (params.first === 'misses' || !hasPractised))}
      {#if leadsWithGames}{@render games(value)}{/if}
      {#if hasPractised}
        <div class="panels">
          <RatingChart ratings={value.ratings} />
          <Categories progress={value} />
          <Calendar progress={value} />
          <Coming today={value.today} coming={value.coming} />
        </div>
        {#if !leadsWithGames}{@render games(value)}{/if}
      {:else}
        <Empty icon={ChartLine} {...m.empty}>
          <Button variant="primary" onclick={() => navigate('drill', { set: 'today' })}>{m.start}</Button>
        </Empty>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: var(--space-6) var(--space-7);
  }
</style>
