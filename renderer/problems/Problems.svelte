<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import Download from '@lucide/svelte/icons/download';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { ProblemFilter } from '../../core/contract/problems.ts';
  import { MAX_TITLE } from '../../core/problem/problem.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { claimAddress, href, navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import CheckStatus from '../editor/CheckStatus.svelte';
  import SaveSet from '../book/SaveSet.svelte';
  import { m as books } from '../i18n/book/index.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import { importFiles } from '../library/actions.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import { CARD_TOPICS } from './cards.svelte.ts';
  import { exportProblems } from './export.ts';
  import { countFilters, keepSearch, parseFilter } from './filter.ts';
  import Filters from './Filters.svelte';
  import Grid from './Grid.svelte';
  import Printing from './Printing.svelte';
  import Selection from './Selection.svelte';

  const { params }: { params: Params } = $props();
  const rememberParams = claimAddress();

  let filter = $state.raw(untrack(() => parseFilter(params)));
  let top = $state(untrack(() => Math.max(0, Number(params.top) || 0)));
  let isPrinting = $state(false);
  let isSaving = $state(false);
  const selected = new SvelteSet<string>();

  const shelf = live(() => call('problems.shelf'), ['problems']);
  const found = live(async () => {
    const asked = filter;
    return { filter: asked, ids: await call('problems.find', asked) };
  }, CARD_TOPICS);
  const ids = $derived(found.value?.ids ?? []);
  const shownFilter = $derived(found.value?.filter);
  const picked = $derived(selected.size > 0 ? ids.filter((id) => selected.has(id)) : []);
  /** A set, an export and a print take the selection, or else all that matches. */
  const chosen = $derived(picked.length > 0 ? picked : ids);
  const emptiness = $derived(
    countFilters(filter) === 1 && filter.source && filter.source !== 'pack' ? filter.source : 'filtered',
  );

  /** A problem of a collection leads on to the next that matches. */
  const linkOf = (problem: string): string =>
    href('drill', { set: 'one', problem, ...(shownFilter?.collection !== undefined && shownFilter) });

  function refilter(changed: ProblemFilter): void {
    [filter, top] = [changed, 0];
    selected.clear();
    remember();
  }

  function selectAll(): void {
    for (const id of ids) selected.add(id);
  }

  /** Browsers refuse a page that rewrites its address at every step of a scroll. */
  const SETTLE_MS = 150;
  function remember(): void {
    const search = { ...filter, top: top || null };
    rememberParams(search);
    keepSearch(search);
  }
  $effect(() => {
    void [filter, top];
    const timer = setTimeout(remember, SETTLE_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => listenForKeys({ 'Mod+a': selectAll, Escape: () => selected.clear() }));
</script>

<svelte:window onclickcapture={remember} />

{#snippet create()}
  <Button variant="primary" icon={Plus} onclick={() => navigate('editor')}>{m.create}</Button>
{/snippet}

{#if isSaving}<SaveSet ids={chosen} onclose={() => (isSaving = false)} />{/if}
{#if isPrinting}
  <Printing ids={chosen} name={filter.collection} onback={() => (isPrinting = false)} />
{:else}
  <Page title={m.title} subtitle={found.value ? m.count(ids.length) : common.loading} width="full">
    {#snippet actions()}
      <Button icon={Upload} onclick={importFiles}>{m.import}</Button>
      <Button icon={BookmarkPlus} disabled={chosen.length === 0} onclick={() => (isSaving = true)}>
        {books.saveSet}
      </Button>
      <Button
        icon={Download}
        disabled={chosen.length === 0}
        onclick={() => exportProblems(chosen, (filter.collection ?? m.title).slice(0, MAX_TITLE))}
      >
        {m.export}
      </Button>
      <Button icon={Printer} disabled={chosen.length === 0} onclick={() => (isPrinting = true)}>
        {m.print}
      </Button>
      {@render create()}
    {/snippet}
    <Filters {filter} shelf={shelf.value} onchange={refilter} />
    <CheckStatus />
    {#if found.error}
      <Empty icon={TriangleAlert} title={m.failed} text={describeFault(found.error)}>
        <Button onclick={found.reload}>{common.retry}</Button>
      </Empty>
    {:else if !found.value}
      <Busy text={common.loading} centred />
    {:else if ids.length > 0}
      {#key shownFilter}<Grid {ids} {linkOf} {selected} bind:top />{/key}
    {:else}
      <Empty icon={LayoutGrid} {...m.empty[emptiness]}>
        {#if emptiness === 'own'}
          {@render create()}
        {:else if emptiness === 'imported'}
          <Button variant="primary" icon={Upload} onclick={importFiles}>{m.import}</Button>
        {:else if emptiness === 'mine'}
          <Button variant="primary" onclick={() => navigate('library')}>{m.empty.toLibrary}</Button>
        {:else}
          <Button onclick={() => refilter({})}>{m.filters.clear}</Button>
        {/if}
      </Empty>
    {/if}
    {#if picked.length > 0}
      <Selection
        ids={picked}
        onall={picked.length < ids.length ? selectAll : undefined}
        onclear={() => selected.clear()}
      />
    {/if}
  </Page>
{/if}
