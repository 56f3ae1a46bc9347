<script lang="ts">
  import type { Overview } from '../../core/study/views.ts';
  import { href } from '../app/route.ts';
  import { m } from '../i18n/train/index.ts';
  import { formatDate, formatRating } from '../progress/figures.ts';

  const { overview }: { overview: Overview } = $props();
  const { week, streak, rating } = $derived(overview);
</script>

<a href={href('progress')}>
  <span class="days" aria-hidden="true">
    {#each week as { day, problems } (day)}
      <span class={['day', problems > 0 && 'practised']}>{formatDate(day, { weekday: 'narrow' })}</span>
    {/each}
  </span>
  <span class="small">
    {[streak > 0 && m.streak(streak), rating && m.rating(formatRating(rating))].filter(Boolean).join(' · ')}
  </span>
</a>

<style>
  a {
    display: grid;
    gap: var(--space-1);
    border-radius: var(--radius-sm);
    color: var(--ink-soft);
    text-decoration: none;
  }
  a:hover .small {
    text-decoration: underline;
  }
  .days {
    display: flex;
    gap: 3px;
  }
  .day {
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-size: var(--text-xs);
    line-height: 1;
  }
  .practised {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--surface);
  }
</style>
