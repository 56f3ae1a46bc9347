<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { RushBests } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import Offer from './Offer.svelte';

  const { bests }: { bests: RushBests } = $props();
</script>

<Offer title={sets.sets.rush} text={m.rush.rules}>
  {#snippet action()}
    <Button icon={Timer} onclick={() => navigate('drill', { set: 'rush' })}>{m.rush.start}</Button>
  {/snippet}
  {#if bests.ever > 0}<p class="small numeric">{m.rush.bests(bests.ever, bests.week, bests.today)}</p>{/if}
</Offer>
