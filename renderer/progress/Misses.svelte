<script lang="ts">
  import { per100Moves, type MissRate } from '../../core/study/misses.ts';
  import { formatDay, formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import { m as train } from '../i18n/train/index.ts';
  import { importFiles } from '../library/actions.ts';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import Figure from './Figure.svelte';
  import LineChart from './LineChart.svelte';

  const { rates, hasGames }: { rates: readonly MissRate[]; hasGames: boolean } = $props();

  const format = (rate: number): string => formatNumber(rate, { maximumFractionDigits: 2 });

  function labelOf({ from, to }: MissRate): string {
    return from === to ? formatDay(from) : `${formatDay(from)} – ${formatDay(to)}`;
  }

  const points = $derived(
    rates.map((rate) => ({ x: rate.last, y: per100Moves(rate), label: labelOf(rate) })),
  );
</script>

<Section title={m.misses.title} text={m.misses.text}>
  {#if rates.length > 0}
    <Figure
      summary={m.misses.summary(
        rates[rates.length - 1].last,
        format(points[0].y),
        format(points[points.length - 1].y),
      )}
      columns={m.misses.columns}
      rows={() =>
        rates.map((rate, i) => [
          points[i].label,
          formatNumber(rate.moves),
          formatNumber(rate.misses),
          format(points[i].y),
        ])}
    >
      <LineChart {points} {format} fromZero />
    </Figure>
  {:else if hasGames}
    <p class="small muted">{m.misses.undated}</p>
  {:else}
    <div class="cluster">
      <Button onclick={importFiles}>{train.mine.import}</Button>
      <p class="small muted">{m.misses.none}</p>
    </div>
  {/if}
</Section>
