<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { RushBests } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import Stat from '../ui/Stat.svelte';
  import Offer from './Offer.svelte';

  const { bests }: { bests: RushBests } = $props();
</script>

<Offer title={sets.sets.rush} text={m.rush.rules}>
  {#snippet action()}
    <Button icon={Timer} onclick={() => navigate('drill', { set: 'rush' })}>{m.rush.start}</Button>
  {/snippet}
  {#if bests.ever > 0}
    <div class="bests">
      <Stat label={sets.rush.best} value={formatNumber(bests.ever)} />
      <Stat label={sets.rush.weekBest} value={formatNumber(bests.week)} />
      <Stat label={m.rush.today} value={formatNumber(bests.today)} />
    </div>
  {/if}
</Offer>

<style>
  .bests {
    --text-2xl: var(--text-xl);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
  }
</style>
