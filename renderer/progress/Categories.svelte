<script lang="ts">
  import { RECENT_SHOWINGS, type Progress } from '../../core/study/views.ts';
  import { href } from '../app/route.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatPercent } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import Section from '../ui/Section.svelte';
  import CategoryTable from './CategoryTable.svelte';
  import { formatRating, formatSeconds } from './figures.ts';

  const { progress }: { progress: Progress } = $props();

  const NONE = '–';

  const rows = $derived(
    progress.accuracy.map(({ category, showings, solved, medianMs }) => {
      const rating = progress.ratings[category].at(-1);
      return {
        name: common.categories[category],
        link: href('drill', { set: 'practice', category }),
        badge: category === progress.weakest ? m.categories.weakest : undefined,
        bar: showings > 0 ? solved / showings : 0,
        figures: [
          showings > 0 ? formatPercent(solved / showings) : NONE,
          medianMs === null ? NONE : formatSeconds(medianMs),
          rating ? formatRating(rating) : NONE,
        ],
      };
    }),
  );
</script>

<Section title={m.categories.title}>
  <CategoryTable
    caption={m.categories.caption(RECENT_SHOWINGS)}
    columns={[m.categories.accuracy, m.categories.speed, m.rating.title]}
    {rows}
  />
</Section>
