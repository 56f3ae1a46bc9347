<script lang="ts">
  import type { Overview } from '../../core/study/views.ts';
  import { href, navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import ScanStatus from '../findings/ScanStatus.svelte';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m as progress } from '../i18n/progress/index.ts';
  import { m } from '../i18n/train/index.ts';
  import { importFiles } from '../library/actions.ts';
  import Button from '../ui/Button.svelte';
  import Offer from './Offer.svelte';

  const { overview }: { overview: Overview } = $props();

  const { mine, others } = $derived(overview);
  const player = live(async () => {
    const isNamed = (await call('library.names')).some(({ games }) => games > 0);
    return { isNamed, guess: isNamed ? undefined : (await call('library.suggestNames')).at(0) };
  }, ['games']);
  const guess = $derived(player.value?.guess);

  const text = $derived.by(() => {
    if (mine.total > 0) return m.mine.found(mine.total, mine.solved);
    if (player.value?.isNamed) return m.mine.noneYet;
    return guess ? m.mine.guess(guess.name, guess.games) : m.mine.empty;
  });
</script>

<Offer title={sets.sets.mine} {text}>
  {#snippet action()}
    {#if mine.total > 0}
      <Button onclick={() => navigate('drill', { set: 'mine' })}>{m.mine.drill}</Button>
    {:else if guess}
      <div class="cluster">
        <Button variant="quiet" onclick={importFiles}>{m.mine.import}</Button>
        <Button onclick={() => guess && call('library.setName', { name: guess.name, isMine: true })}>
          {m.mine.thatIsMe}
        </Button>
      </div>
    {:else}
      <Button onclick={importFiles}>{m.mine.import}</Button>
    {/if}
  {/snippet}
  <div class="more cluster small">
    {#if mine.total > 0}<a href={href('progress', { first: 'misses' })}>{progress.losses.title}</a>{/if}
    <ScanStatus />
    {#if guess}<a href={href('settings')}>{m.mine.otherName}</a>{/if}
    {#if mine.total === 0 && others > 0}<a href={href('drill', { set: 'mine' })}>{m.mine.tryOthers}</a>{/if}
  </div>
</Offer>

<style>
  .more {
    column-gap: var(--space-4);
  }
</style>
