<script lang="ts">
  import { dateOf, WEEK_DAYS, type Day } from '../../core/study/day.ts';
  import type { Progress } from '../../core/study/views.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import Section from '../ui/Section.svelte';
  import Figure from './Figure.svelte';
  import { formatDate } from './figures.ts';

  const { progress }: { progress: Progress } = $props();

  const CELL = 19;
  const LEFT = 32;
  const TOP = 20;
  /** A month's name needs this many columns. */
  const NAME_WEEKS = 2;
  const SMALLEST_STONE = 4;
  const LARGEST_STONE = 8.5;
  const NAMED_ROWS = [0, 2, 4, 6];

  let width = $state(0);

  const { today, calendar, streak } = $derived(progress);
  const weeks = $derived(Math.max(1, Math.floor((width - LEFT) / CELL)));
  /** Weeks begin on Monday. */
  const first = $derived(today - ((dateOf(today).getUTCDay() + 6) % WEEK_DAYS) - (weeks - 1) * WEEK_DAYS);
  const days = $derived(Array.from({ length: today - first + 1 }, (_, i) => first + i));
  const counts = $derived(new Map(calendar.map(({ day, problems }) => [day, problems])));
  const total = $derived(calendar.reduce((sum, { problems }) => sum + problems, 0));
  const monthStarts = $derived(
    days.filter(
      (day) => dateOf(day).getUTCDate() === 1 && day < first + (weeks + 1 - NAME_WEEKS) * WEEK_DAYS,
    ),
  );

  const xOf = (day: Day): number => LEFT + (Math.floor((day - first) / WEEK_DAYS) + 0.5) * CELL;
  const yOf = (day: Day): number => TOP + (((day - first) % WEEK_DAYS) + 0.5) * CELL;
  /** A stone is full size once the daily amount is done. */
  const radiusOf = (problems: number): number =>
    SMALLEST_STONE + (LARGEST_STONE - SMALLEST_STONE) * Math.min(1, problems / settings.dailyAmount);
</script>

<Section title={m.calendar.title}>
  <Figure
    summary={m.calendar.summary(total, calendar.length, streak)}
    columns={[m.date, m.calendar.problems]}
    rows={() => calendar.toReversed().map(({ day, problems }) => [formatDate(day), formatNumber(problems)])}
  >
    <div bind:clientWidth={width}>
      <svg width="100%" height={TOP + WEEK_DAYS * CELL} aria-hidden="true">
        {#each monthStarts as day (day)}
          <text x={xOf(day) - CELL / 2} y="11">{formatDate(day, { month: 'short' })}</text>
        {/each}
        {#each NAMED_ROWS as row (row)}
          <text y={yOf(first + row)} dy="0.35em">{formatDate(first + row, { weekday: 'short' })}</text>
        {/each}
        {#each days as day (day)}
          {const problems = $derived(counts.get(day) ?? 0)}
          <circle
            class={{ practised: problems > 0 }}
            cx={xOf(day)}
            cy={yOf(day)}
            r={problems > 0 ? radiusOf(problems) : 2}
          >
            <title>{formatDate(day)} · {formatNumber(problems)}</title>
          </circle>
        {/each}
        <circle class="today" cx={xOf(today)} cy={yOf(today)} r={LARGEST_STONE} />
      </svg>
    </div>
  </Figure>
</Section>

<style>
  svg {
    display: block;
  }
  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
  }
  circle {
    fill: var(--line);
  }
  .practised {
    fill: var(--accent);
  }
  .today {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
