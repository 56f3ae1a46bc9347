<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { RUSH_MISSES } from '../../core/study/sets.ts';
  import { mixSize } from '../../core/study/today.ts';
  import type { Dealt } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m as basics } from '../i18n/basics/index.ts';
  import { m as books } from '../i18n/book/index.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { formatRating, formatSeconds } from '../progress/figures.ts';
  import { now } from '../app/now.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import Stat from '../ui/Stat.svelte';
  import { whenLogged } from '../drill/log.ts';
  import PlayedCard from './PlayedCard.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  interface Props {
    sitting: Sitting;
    onlook: (problems: readonly Dealt[]) => void;
    onagain: () => void;
  }

  const { sitting, onlook, onagain }: Props = $props();

  const overview = live(() => whenLogged().then(() => call('study.overview', now())));

  const { played, solved, misses, set, source, before } = $derived(sitting);
  /** A guest is told nothing of the student's own standing. */
  const after = $derived(settings.guest ? undefined : overview.value);
  const isDayDone = $derived(set === 'today' && after !== undefined && mixSize(after.left) === 0);
  const meanMs = $derived(played.reduce((sum, { durationMs }) => sum + durationMs, 0) / played.length);

  const remark = $derived.by(() => {
    if (settings.guest) return m.remarks.guest;
    if (set === 'rush') {
      if (solved > (before?.rushBest ?? 0)) return m.remarks.best;
      return misses.length >= RUSH_MISSES ? m.remarks.threeMisses : m.remarks.rushOver;
    }
    const returning = misses.filter(({ dealt }) => !sitting.setAside.includes(dealt.problem.id)).length;
    const missed = returning > 0 ? m.remarks.missesReturn(returning) : m.remarks.missesAside;
    const outcome = misses.length === 0 ? m.remarks.clean : missed;
    return isDayDone ? m.remarks.dayDone(outcome) : outcome;
  });

  function changeOf(rating: number): string | undefined {
    if (!before?.rating) return undefined;
    const change = Math.round(rating) - Math.round(before.rating.value);
    return m.inThisSet(formatNumber(change, { signDisplay: 'always' }));
  }
</script>

<div class="summary" {@attach (element) => element.querySelector('h1')?.focus()}>
  <Page title={sitting.title} subtitle={remark}>
    <Card class="totals">
      <div class="stats">
        <Stat
          label={m.solved}
          value={set === 'rush' ? formatNumber(solved) : m.place(solved, played.length)}
        />
        {#if played.length > 0}<Stat label={m.meanTime} value={formatSeconds(meanMs)} />{/if}
        {#if after && set === 'rush'}
          <Stat label={m.rush.weekBest} value={formatNumber(after.rush.week)} />
          <Stat label={m.rush.best} value={formatNumber(after.rush.ever)} />
        {:else if after?.rating}
          <Stat label={m.rating} value={formatRating(after.rating)} note={changeOf(after.rating.value)} />
        {/if}
        {#if after && isDayDone}<Stat label={m.tomorrow} value={formatNumber(after.tomorrow)} />{/if}
      </div>
      <div class="cluster">
        {#if misses.length > 0}
          <Button variant="primary" icon={RotateCcw} onclick={() => onlook(misses.map(({ dealt }) => dealt))}>
            {m.reviewMisses(misses.length)}
          </Button>
        {/if}
        {#if isDayDone}
          <Button onclick={() => navigate('drill', { set: 'practice' })}>{m.keepPractising}</Button>
        {:else}
          <Button onclick={onagain}>
            {set === 'rush'
              ? m.rush.again
              : set === 'today'
                ? m.goOn
                : set === 'book'
                  ? books.goOn
                  : m.another}
          </Button>
        {/if}
        {#if source.set === 'book'}
          <Button onclick={() => navigate('book', { book: source.book })}>{books.contents}</Button>
        {:else if set === 'basics'}
          <Button onclick={() => navigate('play')}>{basics.game.offer}</Button>
        {/if}
        <Button variant={misses.length > 0 ? 'secondary' : 'primary'} onclick={() => navigate('train')}>
          {m.toTrain}
        </Button>
      </div>
    </Card>
    {#if played.length > 0}
      <Section title={m.problems} text={m.problemsHint}>
        <ul>
          {#each played as each (each.dealt)}
            <li><PlayedCard played={each} onclick={() => onlook([each.dealt])} /></li>
          {/each}
        </ul>
      </Section>
    {/if}
  </Page>
</div>

<style>
  .summary {
    height: 100%;
  }
  .summary :global(.totals) {
    gap: var(--space-5);
    padding: var(--space-5);
  }
  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-7);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-3);
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
  }
</style>
