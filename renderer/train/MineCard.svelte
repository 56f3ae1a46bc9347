<script lang="ts">
  import type { Tally } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import Offer from './Offer.svelte';

  const { tally }: { tally: Tally } = $props();
  const { total, solved } = $derived(tally);
</script>

<Offer title={sets.sets.mine} text={total > 0 ? m.mine.found(total, solved) : m.mine.empty}>
  {#snippet action()}
    {#if total > 0}
      <Button onclick={() => navigate('drill', { set: 'mine' })}>{m.mine.drill}</Button>
    {:else}
      <Button onclick={() => navigate('library')}>{m.mine.import}</Button>
    {/if}
  {/snippet}
</Offer>
