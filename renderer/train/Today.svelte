<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { sizeOf } from '../../core/study/today.ts';
  import type { Overview } from '../../core/study/views.ts';
  import { navigate } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import { FRONTISPIECE } from './plates.ts';
  import PlateView from './PlateView.svelte';
  import Week from './Week.svelte';

  const { overview }: { overview: Overview } = $props();

  const { left, done, rating, tomorrow } = $derived(overview);
  const isOver = $derived(!settings.guest && sizeOf(left) === 0);
  const words = $derived.by(() => {
    if (settings.guest) return m.today.guest;
    if (isOver) return { title: m.today.over, text: m.today.tomorrow(tomorrow) };
    if (!rating && done === 0) return m.today.first;
    const title = done > 0 ? m.today.toGo(sizeOf(left)) : m.today.waiting(sizeOf(left));
    return { title, text: left.mine > 0 ? m.today.withMine(left.mine) : m.today.mixed };
  });
</script>

<section class="today" aria-labelledby="today">
  <div class="words">
    <div class="stack">
      <h2 id="today">{words.title}</h2>
      <p class="muted">{words.text}</p>
    </div>
    <div class="go">
      {#if isOver}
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
