<script lang="ts">
  import { SKILL_NAMES, isProvisional, type SkillName } from '../../core/study/skill.ts';
  import type { Progress } from '../../core/study/views.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/progress/index.ts';
  import Section from '../ui/Section.svelte';
  import Select from '../ui/Select.svelte';
  import Figure from './Figure.svelte';
  import { formatDate, formatPoints, formatRating } from './figures.ts';
  import LineChart from './LineChart.svelte';

  const { ratings }: { ratings: Progress['ratings'] } = $props();

  let skill = $state<SkillName>('overall');

  const options = $derived(
    SKILL_NAMES.map((value) => ({
      value,
      label: value === 'overall' ? m.rating.overall : common.categories[value],
      disabled: ratings[value].length === 0,
    })),
  );
  const history = $derived(ratings[skill]);
  const latest = $derived(history.at(-1));
  const isByDay = $derived(new Set(history.map(({ day }) => day)).size === history.length);
  const points = $derived(
    history.map(({ day, value, deviation }, i) => ({
      x: isByDay ? day : i,
      y: value,
      spread: deviation,
      label: formatDate(day),
    })),
  );
</script>

<Section title={m.rating.title}>
  {#snippet actions()}
    {#if latest}<Select label={m.rating.choose} hideLabel size="small" bind:value={skill} {options} />{/if}
  {/snippet}
  {#if latest}
    <p class="latest">
      <strong>{formatRating(latest)}</strong>
      <span class="small muted">{isProvisional(latest) ? m.rating.provisional : m.rating.noRank}</span>
    </p>
    <Figure
      summary={m.rating.summary(formatPoints(history[0].value), formatPoints(latest.value))}
      columns={[m.date, m.rating.title, m.rating.deviation]}
      rows={() => points.map(({ label, y, spread }) => [label, formatPoints(y), `±${formatPoints(spread)}`])}
    >
      <LineChart {points} format={formatPoints} />
    </Figure>
  {:else}
    <p class="muted">{m.rating.none}</p>
  {/if}
</Section>

<style>
  .latest {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    margin-bottom: calc(-1 * var(--space-4));
  }
  strong {
    font: 500 var(--text-2xl) / 1.25 var(--font-title);
    font-variant-numeric: lining-nums;
  }
</style>
