<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Clock from '@lucide/svelte/icons/clock';
  import Download from '@lucide/svelte/icons/download';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Upload from '@lucide/svelte/icons/upload';
  import Search from '@lucide/svelte/icons/search';
  import SquareDashed from '@lucide/svelte/icons/square-dashed';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { onMount, untrack } from 'svelte';
  import { MAX_TEXT_LENGTH, type GameQuery } from '../../core/library/query.ts';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import { call, onChanged } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import ScanStatus from '../findings/ScanStatus.svelte';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Field from '../ui/Field.svelte';
  import Menu from '../ui/Menu.svelte';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { exportGames, importFiles, importFolder, importText, setTrashed } from './actions.ts';
  import Confirm from './Confirm.svelte';
  import Filters from './Filters.svelte';
  import GameTable from './GameTable.svelte';
  import MyResults from './MyResults.svelte';
  import NoGames from './NoGames.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import { Selection } from './selection.svelte.ts';
  import SelectionPanel from './SelectionPanel.svelte';
  import { inView, isFiltered, parseQuery, queryParams, unfiltered, viewOf, VIEWS } from './view.ts';

  const { params }: { params: Params } = $props();
  const rememberParams = claimAddress();

  /** Browsers ignore a page that rewrites its address at the rate of a held arrow key. */
  const REMEMBER_MS = 200;

  const initial = untrack(() => params);
  let query = $state.raw(parseQuery(initial));
  let dialog = $state<'paste' | 'me' | null>(null);
  let purging = $state.raw<readonly number[] | null>(null);
  let box = $state<HTMLInputElement>();

  // Only a list that goes by mistakes is asked for again after each scan.
  $effect(() => {
    const isByMistakes =
      query.mistakes !== undefined || query.sort === 'mistakes' || query.sort === 'costliest';
    return isByMistakes ? onChanged(['findings'], () => found.reload()) : undefined;
  });
  const found = live(async () => {
    const asked = query;
    return { query: asked, ids: await call('library.ids', { query: asked }) };
  }, ['games']);
  const facets = live(() => call('library.facets'), ['games']);
  const ids = $derived(found.value?.ids ?? []);
  /** The query that the list answers, which lags behind the typing. */
  const shown = $derived(found.value?.query ?? query);
  const selection = new Selection(() => ids, Number(initial.game) || null);
  const total = $derived(shown.trash ? facets.value?.trashed : facets.value?.games);

  function show(next: GameQuery): void {
    query = next;
    selection.reset();
    rememberParams(queryParams(next));
  }

  const change = (part: GameQuery): void => show({ ...query, ...part });
  const clear = (): void => show(unfiltered(query));

  function deleteSelected(): void {
    if (shown.trash) purging = selection.ids;
    else void setTrashed(selection.ids, true);
  }

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    const isTyping = target instanceof Element && target.closest('input, textarea, dialog') !== null;
    const text = clipboardData?.getData('text');
    if (!isTyping && text) importText(text);
  }

  const remember = (): void =>
    rememberParams({ ...queryParams(query), game: selection.index > 0 ? ids[selection.index] : null });

  function open(game: number): void {
    remember();
    navigate('review', { game });
  }

  $effect(() => {
    void [query, selection.index];
    const timer = setTimeout(remember, REMEMBER_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    if (initial.q !== undefined) box?.focus();
  });
</script>

<svelte:document {onpaste} />

<Page title={m.title} width="full">
  {#snippet actions()}
    <Button icon={SquareDashed} onclick={() => navigate('shape')}>{m.shape.title}</Button>
    <Button icon={UserRound} onclick={() => (dialog = 'me')}>
      {facets.value?.hasMyNames ? m.me.results : m.me.title}
    </Button>
    <Button variant="primary" icon={Upload} onclick={importFiles}>{m.import.files}</Button>
    <Menu
      label={m.more}
      items={[
        { label: m.import.folder, icon: FolderOpen, onselect: importFolder },
        { label: m.import.paste, icon: ClipboardPaste, onselect: () => (dialog = 'paste') },
        { label: m.newGame, icon: FilePlus, onselect: () => navigate('review') },
        null,
        {
          label: m.table.lastAdded,
          icon: Clock,
          onselect: () => change({ sort: 'added', descending: true }),
        },
        { label: m.export.all, icon: Download, onselect: () => exportGames() },
      ]}
    />
  {/snippet}

  <div class="controls stack" role="search">
    <div class="cluster">
      <div class="box">
        <Field
          type="search"
          label={m.search.label}
          hideLabel
          icon={Search}
          placeholder={m.search.placeholder}
          maxlength={MAX_TEXT_LENGTH}
          bind:value={() => query.text ?? '', (text) => change({ text })}
          bind:element={box}
        />
      </div>
      <Segmented
        label={m.search.view}
        value={viewOf(query)}
        options={VIEWS.map((value) => ({ value, label: m.search.views[value] }))}
        onchange={(view) => change(inView(view))}
      />
    </div>
    <Filters {query} facets={facets.value} onchange={change} />
  </div>

  <div class={['body', ids.length > 0 && !found.error && 'has-panel']}>
    <div class="list">
      <div class="sheet">
        {#if found.error}
          <Empty icon={TriangleAlert} title={m.failed} text={describeFault(found.error, m.faults)}>
            <Button onclick={found.reload}>{common.retry}</Button>
          </Empty>
        {:else if !found.value}
          <Busy text={common.loading} centred />
        {:else if ids.length === 0}
          <NoGames query={shown} onclear={clear} onnames={() => (dialog = 'me')} />
        {:else}
          <GameTable
            {ids}
            {selection}
            query={shown}
            onsort={change}
            onopen={open}
            ondelete={deleteSelected}
          />
        {/if}
      </div>
      <div class="status cluster">
        <p class="small muted numeric" role="status">
          {#if found.value && total !== undefined}{ids.length < total
              ? m.someOf(ids.length, total)
              : m.games(ids.length)}{/if}
        </p>
        {#if ids.length > 0 && isFiltered(shown)}
          <Button variant="quiet" size="small" onclick={clear}>{m.search.clear}</Button>
        {:else if ids.length > 0 && shown.trash}
          <Button variant="quiet" size="small" onclick={() => (purging = ids)}>
            {m.selection.emptyTrash}
          </Button>
        {:else if !shown.trash}
          <ScanStatus />
        {/if}
      </div>
    </div>
    {#if ids.length > 0 && !found.error}
      <SelectionPanel
        ids={selection.ids}
        facets={facets.value}
        isTrash={shown.trash ?? false}
        onopen={open}
        ondelete={deleteSelected}
      />
    {/if}
  </div>
</Page>

{#if dialog === 'paste'}<PasteDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'me'}<MyResults
    onopponent={(opponent) => show({ opponent })}
    onclose={() => (dialog = null)}
  />{/if}
{#if purging}
  {const doomed = $derived(purging)}
  <Confirm
    title={m.selection.purgeTitle(doomed.length)}
    text={m.selection.purgeText}
    action={common.delete}
    busy={m.selection.purging}
    onconfirm={() => call('library.purge', { ids: doomed })}
    onclose={() => (purging = null)}
  />
{/if}

<style>
  .controls {
    gap: var(--space-2);
  }
  .box {
    flex: 1 1 14rem;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-5);
    min-height: 0;
  }
  .has-panel {
    grid-template-columns: minmax(0, 1fr) clamp(13.5rem, 22vw, 21rem);
  }
  .list {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  .status {
    justify-content: space-between;
    min-height: var(--control-sm);
    margin: var(--space-1) 0 calc(-1 * var(--space-2)) var(--space-2);
  }
  /* It runs on under the preview rather than wrap, which would take a row from the table. */
  @media (width >= 48rem) {
    .status {
      min-width: max-content;
    }
  }
  @media (width < 48rem) {
    .body {
      flex: none;
      grid-template: 20rem auto / minmax(0, 1fr);
      padding-bottom: var(--space-4);
    }
  }
</style>
