<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { NameCount, Facets } from '../../core/library/game.ts';
  import { MISTAKE_FILTERS, RESULTS, type GameQuery } from '../../core/library/query.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import type { Option } from '../ui/types.ts';
  import DateField from './DateField.svelte';
  import { sizeName } from './words.ts';

  interface Props {
    query: GameQuery;
    facets: Facets | undefined;
    onchange: (change: GameQuery) => void;
  }

  const { query, facets, onchange }: Props = $props();
  const HANDICAPS = [2, 3, 4, 5, 6, 7, 8, 9];
  const words = $derived(m.search);

  /** A label that is being filtered by stays on offer after its last game has lost it. */
  function labelOptions(labels: readonly NameCount[] = [], chosen: string | undefined): Option<string>[] {
    const isGone = chosen !== undefined && !labels.some(({ name }) => name === chosen);
    return [...labels, ...(isGone ? [{ name: chosen, games: 0 }] : [])].map(({ name, games }) => ({
      value: name,
      label: `${name} (${formatNumber(games)})`,
    }));
  }

  const collections = $derived(labelOptions(facets?.collections, query.collection));
  const tags = $derived(labelOptions(facets?.tags, query.tag));
  const results = $derived(
    RESULTS.filter(
      (value) => facets?.hasMyNames || value === query.result || (value !== 'won' && value !== 'lost'),
    ).map((value) => ({ value, label: words.results[value] })),
  );
  const sizes = $derived(
    (facets?.sizes ?? []).map((size) => ({ value: sizeName(size), label: sizeName(size) })),
  );
  const handicaps: Option<number | 'any'>[] = $derived([
    { value: 0, label: words.even },
    { value: 'any', label: words.handicapGames },
    ...HANDICAPS.map((value) => ({ value, label: m.stones(value) })),
  ]);

  const mistakes = $derived(
    MISTAKE_FILTERS.map((value) => ({
      value,
      label: value === 'any' || value === 'none' ? words.mistakes[value] : common.causes[value],
    })),
  );

  const chooseSize = (name: string | undefined): void =>
    onchange({ size: facets?.sizes.find((size) => sizeName(size) === name) });
</script>

{#snippet choice<T>(
  label: string,
  any: string,
  options: readonly Option<T>[],
  value: T | undefined,
  choose: (value: T | undefined) => void,
)}
  <div class={['filter', value !== undefined && 'is-set']}>
    <Select
      {label}
      hideLabel
      size="small"
      value={value ?? null}
      options={[{ value: null, label: any }, ...options]}
      onchange={(chosen) => choose(chosen ?? undefined)}
    />
  </div>
{/snippet}

<div class="cluster" role="group" aria-label={words.filters}>
  {#if collections.length > 0}
    {@render choice(words.collection, words.anyCollection, collections, query.collection, (collection) =>
      onchange({ collection }),
    )}
  {/if}
  {#if tags.length > 0}
    {@render choice(words.tag, words.anyTag, tags, query.tag, (tag) => onchange({ tag }))}
  {/if}
  {@render choice(words.result, words.anyResult, results, query.result, (result) => onchange({ result }))}
  {@render choice(words.size, words.anySize, sizes, query.size && sizeName(query.size), chooseSize)}
  {@render choice(words.handicap, words.anyHandicap, handicaps, query.handicap, (handicap) =>
    onchange({ handicap }),
  )}
  {@render choice(m.table.columns.mistakes, words.mistakes.all, mistakes, query.mistakes, (mistakes) =>
    onchange({ mistakes }),
  )}
  <span class="dates">
    <DateField label={words.from} date={query.from} onchange={(from) => onchange({ from })} />
    <DateField label={words.to} date={query.to} onchange={(to) => onchange({ to })} />
  </span>
  {#if query.opponent !== undefined}
    <Button size="small" icon={X} onclick={() => onchange({ opponent: undefined })}>
      {words.against(query.opponent)}
    </Button>
  {/if}
</div>

<style>
  .dates {
    display: inline-flex;
    flex-wrap: wrap;
    gap: inherit;
  }
  .filter :global(select) {
    max-width: 9.5rem;
    text-overflow: ellipsis;
  }
  .is-set :global(select) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
