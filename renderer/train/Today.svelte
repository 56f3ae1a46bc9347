<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { mixSize } from '../../core/study/today.ts';
  import type { Overview } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { m as basics } from '../i18n/basics/index.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { formatList } from '../i18n/format.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import { FRONTISPIECE } from './plates.ts';
  import PlateView from './PlateView.svelte';
  import Week from './Week.svelte';

  const { overview }: { overview: Overview } = $props();

  /** More titles than this are only counted. */
  const NAMED_BOOKS = 2;

  const { left, done, rating, tomorrow, start, hasHistory, weaknesses, feeds } = $derived(overview);
  const isNewcomer = $derived(start === 'new' && !hasHistory && !settings.guest);
  const isOver = $derived(!settings.guest && mixSize(left) === 0);
  const words = $derived.by(() => {
    if (settings.guest) return m.today.guest;
    if (isOver) return { title: m.today.over, text: m.today.tomorrow(tomorrow) };
    if (isNewcomer) return m.today.newcomer;
    if (!rating && done === 0)
      return start === null || start === 'skipped' || start === 'new'
        ? m.today.first
        : { ...m.today.first, text: m.today.fromRank(m.welcome.ranks[start]) };
    const title = done > 0 ? m.today.toGo(mixSize(left)) : m.today.waiting(mixSize(left));
    return { title, text: left.mine > 0 ? m.today.withMine(left.mine) : m.today.mixed };
  });
  /** What the day's new problems lean toward, and why. */
  const leanings = $derived.by(() => {
    if (settings.guest || left.new === 0) return [];
    const [games, drills] = [weaknesses.inGames, weaknesses.inDrills].map(
      (each) => each && common.categories[each],
    );
    const weak =
      games === drills
        ? [games && m.today.weak.both(games)]
        : [games && m.today.weak.games(games), drills && m.today.weak.drills(drills)];
    const books =
      feeds.length > NAMED_BOOKS ? m.today.fedByMany(feeds.length) : m.today.fedBy(formatList(feeds));
    return [...weak, feeds.length > 0 && books].filter(Boolean);
  });
</script>

<section class="today" aria-labelledby="today">
  <div class="words">
    <div class="stack">
      <h2 id="today">{words.title}</h2>
      <p class="muted">{words.text}</p>
      {#if leanings.length > 0}
        <ul class="small">
          {#each leanings as sentence (sentence)}<li>{sentence}</li>{/each}
        </ul>
      {/if}
    </div>
    <div class="go">
      {#if isNewcomer}
        <Button variant="primary" size="large" onclick={() => navigate('basics')}>
          <span class="name">{basics.title}</span><ArrowRight size={20} aria-hidden="true" />
        </Button>
        <Button variant="quiet" onclick={() => navigate('drill', { set: 'today' })}>{sets.sets.today}</Button>
      {:else if isOver}
        <Button size="large" onclick={() => navigate('drill', { set: 'practice' })}>
          {sets.keepPractising}
        </Button>
      {:else}
        <Button variant="primary" size="large" onclick={() => navigate('drill', { set: 'today' })}>
          <span class="name">{sets.sets.today}</span>
          {#if !settings.guest}
            <span class="counts numeric">{m.today.counts(left.due, left.mine + left.new)}</span>
          {/if}
          <ArrowRight size={20} aria-hidden="true" />
        </Button>
      {/if}
      {#if rating && !settings.guest}<Week {overview} />{/if}
    </div>
  </div>
  <div class="plate"><PlateView plate={FRONTISPIECE} /></div>
</section>

<style>
  .today {
    display: flex;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-sm);
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-5);
    min-width: 0;
    padding: var(--space-5) clamp(var(--space-4), 4cqw, var(--space-7));
  }
  h2 {
    font-size: var(--text-2xl);
  }
  .stack {
    gap: var(--space-2);
    max-width: 32rem;
  }
  ul {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--accent);
    list-style: none;
    overflow-wrap: anywhere;
  }
  .go {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4) var(--space-5);
  }
  .name {
    font-weight: 600;
  }
  .counts {
    margin-inline: var(--space-1);
    padding-inline-start: var(--space-3);
    border-inline-start: 1px solid color-mix(in srgb, currentcolor 35%, transparent);
    font-size: var(--text-md);
    font-weight: 400;
  }
  .plate {
    flex: none;
    width: 36cqw;
    align-self: center;
    margin: var(--space-3);
  }
  @container train (width < 44rem) {
    .plate {
      display: none;
    }
  }
</style>
