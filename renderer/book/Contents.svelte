<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Download from '@lucide/svelte/icons/download';
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import Printer from '@lucide/svelte/icons/printer';
  import { onMount, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { MAX_TITLE } from '../../core/problem/problem.ts';
  import type { Contents } from '../../core/study/views.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { claimAddress, href, navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { m } from '../i18n/book/index.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as problems } from '../i18n/problems/index.ts';
  import { m as train } from '../i18n/train/index.ts';
  import { exportProblems } from '../problems/export.ts';
  import Grid from '../problems/Grid.svelte';
  import Printing from '../problems/Printing.svelte';
  import Selection from '../problems/Selection.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Menu from '../ui/Menu.svelte';
  import Page from '../ui/Page.svelte';
  import Switch from '../ui/Switch.svelte';
  import { goOnLabel, placeSentence } from './book.ts';
  import Chapters from './Chapters.svelte';
  import Naming from './Naming.svelte';

  const { contents, params }: { contents: Contents; params: Params } = $props();
  const rememberParams = claimAddress();
  const { id: book, kind, title, chapters, place } = $derived(contents);

  let chapter = $state(untrack(() => (/^\d+$/.test(params.chapter ?? '') ? Number(params.chapter) : null)));
  const part = $derived(chapter === null ? undefined : chapters.at(chapter));
  const from = $derived(part?.from ?? 0);
  const ids = $derived(part ? contents.ids.slice(from, from + part.total) : contents.ids);
  /** The grid opens at the place, if that is in it. */
  const topOf = (): number =>
    place !== null && place >= from && place < from + ids.length ? place - from : 0;
  let top = $state(untrack(topOf));
  let doing = $state<'printing' | 'renaming' | 'deleting' | null>(null);

  const selected = new SvelteSet<string>();
  const picked = $derived(selected.size > 0 ? ids.filter((id) => selected.has(id)) : []);
  /** Export and print take the selection, or else all that is shown. */
  const chosen = $derived(picked.length > 0 ? picked : ids);
  const name = $derived(part?.name ? `${title} · ${part.name}` : title);

  function turnTo(index: number | null): void {
    chapter = index;
    top = topOf();
    selected.clear();
    rememberParams({ book, chapter });
  }

  function selectAll(): void {
    for (const id of ids) selected.add(id);
  }

  async function remove(): Promise<void> {
    await call('books.delete', book);
    navigate('train');
  }

  onMount(() => listenForKeys({ 'Mod+a': selectAll, Escape: () => selected.clear() }));
</script>

{#if doing === 'printing'}
  <Printing ids={chosen} {name} first={picked.length > 0 ? 1 : from + 1} onback={() => (doing = null)} />
{:else}
  <Page
    {title}
    subtitle={contents.tried > 0
      ? `${placeSentence(contents)} · ${train.card.solved(contents.solved, contents.total)}`
      : placeSentence(contents)}
    width="full"
  >
    {#snippet actions()}
      <div class="feed">
        <Switch
          label={m.inToday}
          checked={contents.feedsToday}
          onchange={(feedsToday) => call('books.feed', { book, feedsToday })}
        />
      </div>
      <Button
        icon={Download}
        disabled={ids.length === 0}
        onclick={() => exportProblems(chosen, name.slice(0, MAX_TITLE))}
      >
        {problems.export}
      </Button>
      <Button icon={Printer} disabled={ids.length === 0} onclick={() => (doing = 'printing')}>
        {problems.print}
      </Button>
      <Button
        variant="primary"
        disabled={place === null}
        onclick={() => navigate('drill', { set: 'book', book })}
      >
        {goOnLabel(contents)}<ArrowRight size={17} aria-hidden="true" />
      </Button>
      <Menu
        label={m.menu}
        items={[
          { label: m.rename, onselect: () => (doing = 'renaming') },
          { label: m.remove[kind].action, onselect: () => (doing = 'deleting') },
        ]}
      />
    {/snippet}
    {#if contents.total === 0}
      <Empty icon={LayoutGrid} {...m.empty}>
        <Button variant="primary" onclick={() => navigate('problems')}>{m.toProblems}</Button>
      </Empty>
    {:else}
      <div class="body">
        {#if chapters.length > 0}<Chapters {contents} chosen={part ? chapter : null} onchoose={turnTo} />{/if}
        <div class="grid">
          {#key chapter}
            <Grid
              {ids}
              first={from + 1}
              next={place === null ? undefined : contents.ids[place]}
              linkOf={(id) => href('drill', { set: 'book', book, from: id })}
              {selected}
              bind:top
            />
          {/key}
        </div>
      </div>
    {/if}
    {#if picked.length > 0}
      <Selection
        ids={picked}
        set={kind === 'set' ? book : undefined}
        onall={picked.length < ids.length ? selectAll : undefined}
        onclear={() => selected.clear()}
      />
    {/if}
  </Page>
{/if}

{#if doing === 'renaming'}
  <Naming
    title={m.rename}
    name={title}
    onsave={(renamed) => call('books.rename', { book, title: renamed })}
    onclose={() => (doing = null)}
  />
{:else if doing === 'deleting'}
  <Dialog title={m.remove[kind].question} onclose={() => (doing = null)}>
    <p>{m.remove[kind].consequence}</p>
    {#snippet actions()}
      <Button onclick={() => (doing = null)}>{common.cancel}</Button>
      <Button variant="danger" onclick={remove}>{common.delete}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .feed {
    margin-inline-end: var(--space-3);
  }
  .body {
    display: flex;
    flex: 1 1 0;
    gap: var(--space-5);
    min-height: 16rem;
  }
  .grid {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
