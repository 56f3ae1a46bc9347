<script lang="ts">
  import { isTrainable } from '../../core/study/deal.ts';
  import type { Losses } from '../../core/study/misses.ts';
  import { href, navigate } from '../app/route.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import { queryParams } from '../library/view.ts';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import CategoryTable from './CategoryTable.svelte';

  const { losses }: { losses: Losses } = $props();
  const { games, causes } = $derived(losses);

  const format = (points: number): string =>
    formatNumber(points / games, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const worst = $derived(causes.at(0));
  const trained = $derived(causes.find(({ cause }) => isTrainable(cause))?.cause);
  const rows = $derived(
    causes.map(({ cause, points, mistakes }) => ({
      name: common.causes[cause],
      link: href(
        'library',
        queryParams({ mine: true, mistakes: cause, sort: 'costliest', descending: true }),
      ),
      bar: points / causes[0].points,
      figures: [format(points), formatNumber(mistakes)],
    })),
  );
</script>

<Section title={m.losses.title}>
  {#if worst}
    <p>{m.losses.worst(m.losses.causes[worst.cause], format(worst.points))}</p>
    <CategoryTable
      heading={m.losses.cause}
      caption={m.losses.caption(games)}
      columns={m.losses.columns}
      {rows}
    />
    {#if trained}
      <div>
        <Button variant="primary" onclick={() => navigate('drill', { set: 'mine', cause: trained })}>
          {m.losses.train(common.causes[trained])}
        </Button>
      </div>
    {/if}
  {:else}
    <p class="muted">{m.losses.none(games)}</p>
  {/if}
</Section>
