<script lang="ts">
  import { RECENT_SHOWINGS, type Progress } from '../../core/study/views.ts';
  import { href } from '../app/route.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatPercent } from '../i18n/format.ts';
  import { m } from '../i18n/progress/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';
  import { formatRating, formatSeconds } from './figures.ts';

  const { progress }: { progress: Progress } = $props();

  const NONE = '–';
</script>

<Section title={m.categories.title}>
  <table>
    <caption class="small muted">{m.categories.caption(RECENT_SHOWINGS)}</caption>
    <thead>
      <tr>
        <th scope="col">{m.categories.name}</th>
        <th scope="col">{m.categories.accuracy}</th>
        <th scope="col" class="figure">{m.categories.speed}</th>
        <th scope="col" class="figure">{m.rating.title}</th>
      </tr>
    </thead>
    <tbody>
      {#each progress.accuracy as { category, showings, solved, medianMs } (category)}
        {const rating = $derived(progress.ratings[category].at(-1))}
        <tr>
          <th scope="row">
            <a href={href('drill', { set: 'practice', category })}>{common.categories[category]}</a>
            {#if category === progress.weakest}<Badge tone="warn">{m.categories.weakest}</Badge>{/if}
          </th>
          <td class="accuracy">
            {#if showings > 0}
              <div title={m.categories.solvedOf(solved, showings)}>
                <svg height="6" aria-hidden="true">
                  <rect class="whole" width="100%" height="6" rx="3" />
                  <rect width="{(100 * solved) / showings}%" height="6" rx="3" />
                </svg>
                <span class="figure">{formatPercent(solved / showings)}</span>
              </div>
            {:else}
              {NONE}
            {/if}
          </td>
          <td class="figure">{medianMs === null ? NONE : formatSeconds(medianMs)}</td>
          <td class="figure">{rating ? formatRating(rating) : NONE}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Section>

<style>
  table {
    width: 100%;
  }
  caption {
    padding-top: var(--space-2);
    caption-side: bottom;
    text-align: start;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  thead th {
    padding-block: var(--space-1);
  }
  tbody th,
  td {
    padding-block: 0.625rem;
  }
  tr > * + * {
    padding-inline-start: var(--space-3);
  }
  a {
    margin-inline-end: var(--space-1);
    color: var(--ink);
    font-size: var(--text-md);
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  .figure {
    text-align: end;
    white-space: nowrap;
  }
  .accuracy {
    width: 30%;
  }
  .accuracy div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.75rem;
    align-items: center;
  }
  svg {
    width: 100%;
    fill: var(--accent);
  }
  .whole {
    fill: var(--line);
  }
</style>
