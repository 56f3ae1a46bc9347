<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ProblemFilter, ProblemFacets } from '../../core/contract/problems.ts';
  import { LEVELS, PROBLEM_CATEGORIES, SOURCES } from '../../core/problem/problem.ts';
  import { PROBLEM_STATUSES } from '../../core/study/attempt.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/problems/index.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import type { Option } from '../ui/types.ts';
  import { countFilters } from './filter.ts';

  interface Props {
    filter: ProblemFilter;
    shelf: ProblemFacets | undefined;
    onchange: (filter: ProblemFilter) => void;
  }

  const { filter, shelf, onchange }: Props = $props();

  interface Choice {
    readonly key: keyof ProblemFilter;
    readonly options: readonly Option<string | number>[];
  }

  /** The empty value stands for no filter. */
  function choice<T extends string | number>(
    key: keyof ProblemFilter,
    all: string,
    values: readonly T[],
    label: (value: T) => string,
  ): Choice {
    return {
      key,
      options: [{ value: '', label: all }, ...values.map((value) => ({ value, label: label(value) }))],
    };
  }

  const choices = $derived(
    [
      choice('source', m.filters.allSources, SOURCES, (source) =>
        shelf ? `${m.sources[source]} (${formatNumber(shelf.counts[source])})` : m.sources[source],
      ),
      choice('category', m.filters.allCategories, [...PROBLEM_CATEGORIES, 'other'] as const, (category) =>
        category === 'other' ? m.filters.other : common.categories[category],
      ),
      choice('level', m.filters.allLevels, LEVELS, common.level),
      choice('status', m.filters.allStatuses, PROBLEM_STATUSES, (status) => m.statuses[status]),
      choice('collection', m.filters.allCollections, shelf?.collections ?? [], (name) => name),
    ].filter(({ options }) => options.length > 1),
  );
</script>

<div class="cluster" role="group" aria-label={m.filters.name}>
  {#each choices as { key, options } (key)}
    <div class="choice">
      <Select
        label={m.filters[key]}
        hideLabel
        size="small"
        value={filter[key] ?? ''}
        {options}
        onchange={(value) => onchange({ ...filter, [key]: value || undefined })}
      />
    </div>
  {/each}
  {#if countFilters(filter) > 0}
    <Button variant="quiet" size="small" icon={X} label={m.filters.clear} onclick={() => onchange({})} />
  {/if}
</div>

<style>
  .choice {
    display: grid;
    max-width: 13rem;
  }
</style>
