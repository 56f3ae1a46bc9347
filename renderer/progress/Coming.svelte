<script lang="ts">
  import { dateOf, type Day } from '../../core/study/day.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import Section from '../ui/Section.svelte';
  import Figure from './Figure.svelte';
  import { formatDate } from './figures.ts';
  import { scale } from './scale.ts';

  const { today, coming }: { today: Day; coming: readonly number[] } = $props();

  const HEIGHT = 153;
  const TOP = 18;
  const BASE = HEIGHT - 34;
  const BAR_SHARE = 0.62;

  const toY = $derived(scale(0, settings.dailyAmount, BASE, TOP));
  const across = (slots: number): string => `${(100 * slots) / coming.length}%`;
  const total = $derived(coming.reduce((sum, count) => sum + count, 0));
</script>

<Section title={m.coming.title}>
  <Figure
    summary={m.coming.summary(total, coming.length, settings.dailyAmount)}
    columns={[m.date, m.coming.reviews]}
    rows={() => coming.map((count, i) => [formatDate(today + i), formatNumber(count)])}
  >
    <svg width="100%" height={HEIGHT} aria-hidden="true">
      <line x2="100%" y1={BASE} y2={BASE} />
      {#each coming as count, i (i)}
        {const x = $derived(across(i + 0.5))}
        {#if count > 0}
          <rect
            x={across(i + (1 - BAR_SHARE) / 2)}
            y={toY(count)}
            width={across(BAR_SHARE)}
            height={BASE - toY(count)}
            rx="2"
          />
          <text class="strong" {x} y={toY(count) - 5}>{formatNumber(count)}</text>
        {/if}
        <text class={{ strong: i === 0 }} {x} y={BASE + 16}>
          {formatDate(today + i, { weekday: 'narrow' })}
        </text>
        <text class={{ strong: i === 0 }} {x} y={BASE + 31}>{dateOf(today + i).getUTCDate()}</text>
      {/each}
    </svg>
  </Figure>
</Section>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }
  rect {
    fill: var(--accent);
  }
  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
  }
  .strong {
    fill: var(--ink);
    font-weight: 600;
  }
</style>
