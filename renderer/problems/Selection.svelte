<script lang="ts">
  import BookmarkMinus from '@lucide/svelte/icons/bookmark-minus';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Pause from '@lucide/svelte/icons/pause';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { MAX_FETCHED, type ProblemCard } from '../../core/contract/problems.ts';
  import { navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import SaveSet from '../book/SaveSet.svelte';
  import { m as books } from '../i18n/book/index.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/toast.svelte.ts';

  interface Props {
    ids: readonly string[];
    /** The named set that they are selected in, if any. */
    set?: number;
    /** Absent when everything is selected already. */
    onall?: () => void;
    onclear: () => void;
  }

  const { ids, set, onall, onclear }: Props = $props();

  let isConfirming = $state(false);
  let isSaving = $state(false);
  const cards = live(() => call('problems.cards', ids.slice(0, MAX_FETCHED)), ['problems', 'attempts']);
  /** Of a very large selection only the first are known, so any action may apply. */
  const some = (test: (card: ProblemCard) => boolean): boolean =>
    ids.length > MAX_FETCHED || (cards.value ?? []).some(test);

  async function suspend(suspended: boolean): Promise<void> {
    const problems = ids;
    await call('study.suspend', { problems, suspended });
    toast((suspended ? m.selection.suspended : m.selection.resumed)(problems.length));
  }

  async function openGame(): Promise<void> {
    const origin = await call('findings.origin', { problem: ids[0] });
    if (origin?.game) navigate('review', { game: origin.game, move: origin.move - 1 });
    else toast(m.selection.gameGone);
  }

  async function dismiss(): Promise<void> {
    const [problem] = ids;
    const mark = (isDismissed: boolean): Promise<void> => call('findings.dismiss', { problem, isDismissed });
    await mark(true);
    toast(m.selection.dismissed, { action: { label: common.undo, onselect: () => void mark(false) } });
  }

  async function takeFrom(book: number): Promise<void> {
    await call('books.takeFromSet', { book, problems: ids });
    onclear();
  }

  async function remove(): Promise<void> {
    isConfirming = false;
    toast(m.selection.deleted(await call('problems.delete', ids)));
    onclear();
  }
</script>

<div class="bar cluster">
  <Button variant="quiet" size="small" icon={X} label={m.selection.none} shortcut="Esc" onclick={onclear} />
  <strong role="status">{m.selection.count(ids.length)}</strong>
  {#if onall}<Button variant="quiet" size="small" onclick={onall}>{m.selection.all}</Button>{/if}
  <span class="gap"></span>
  {#if ids.length === 1}
    {#if some(({ source }) => source === 'mine')}
      <Button size="small" icon={BookOpen} onclick={openGame}>{m.selection.game}</Button>
      <Button size="small" onclick={dismiss}>{m.selection.dismiss}</Button>
    {/if}
    <Button size="small" icon={Pencil} onclick={() => navigate('editor', { problem: ids[0] })}>
      {m.selection.edit}
    </Button>
  {/if}
  <Button size="small" icon={BookmarkPlus} onclick={() => (isSaving = true)}>{books.addToSet}</Button>
  {#if set !== undefined}<Button size="small" icon={BookmarkMinus} onclick={() => takeFrom(set)}>
      {books.takeFromSet}
    </Button>{/if}
  {#if some(({ status }) => status !== 'suspended')}
    <Button size="small" icon={Pause} onclick={() => suspend(true)}>{m.selection.suspend}</Button>
  {/if}
  {#if some(({ status }) => status === 'suspended')}
    <Button size="small" icon={Play} onclick={() => suspend(false)}>{m.selection.resume}</Button>
  {/if}
  {#if set === undefined && some(({ source }) => source === 'own' || source === 'imported')}
    <Button size="small" icon={Trash} onclick={() => (isConfirming = true)}>{common.delete}</Button>
  {/if}
</div>

{#if isSaving}<SaveSet {ids} onclose={() => (isSaving = false)} />{/if}
<Dialog bind:open={isConfirming} title={m.selection.confirm}>
  <p>{m.selection.consequence}</p>
  {#snippet actions()}
    <Button onclick={() => (isConfirming = false)}>{common.cancel}</Button>
    <Button variant="danger" onclick={remove}>{common.delete}</Button>
  {/snippet}
</Dialog>

<style>
  .bar {
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }
  .gap {
    flex: 1;
  }
</style>
