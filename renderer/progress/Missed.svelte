<script lang="ts">
  import type { Progress } from '../../core/study/views.ts';
  import { href } from '../app/route.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import Section from '../ui/Section.svelte';
  import CategoryTable from './CategoryTable.svelte';

  const { missed }: { missed: Progress['missed'] } = $props();

  const all = $derived(missed.reduce((sum, { total }) => sum + total, 0));
  const rows = $derived(
    missed
      .toSorted((a, b) => b.total - a.total)
      .map(({ category, total, solved }) => ({
        name: common.categories[category],
        link: href('problems', { source: 'mine', category }),
        bar: total / all,
        figures: [formatNumber(total), formatNumber(solved)],
      })),
  );
</script>

<Section title={m.missed.title}>
  <CategoryTable caption={m.missed.caption} columns={m.missed.columns} {rows} />
</Section>
