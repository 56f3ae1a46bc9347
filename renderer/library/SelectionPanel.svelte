<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Folder from '@lucide/svelte/icons/folder';
  import Star from '@lucide/svelte/icons/star';
  import StarOff from '@lucide/svelte/icons/star-off';
  import Tag from '@lucide/svelte/icons/tag';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Facets } from '../../core/library/game.ts';
  import type { LabelKind } from '../../core/library/query.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { Action } from '../ui/types.ts';
  import { exportGames, saveOriginal, setFavourite, setTrashed } from './actions.ts';
  import LabelDialog from './LabelDialog.svelte';
  import Preview from './Preview.svelte';

  interface Props {
    ids: readonly number[];
    facets: Facets | undefined;
    isTrash: boolean;
    onopen: (game: number) => void;
    ondelete: () => void;
  }

  const { ids, facets, isTrash, onopen, ondelete }: Props = $props();
  const words = $derived(m.selection);
  const only = $derived(ids.length === 1 ? ids[0] : null);
  const loaded = live(
    () => (only === null ? Promise.resolve(null) : call('library.game', { id: only })),
    ['games'],
  );
  const game = $derived(only === null ? null : loaded.value);
  /** The games are fixed when the dialog opens, since labelling them may take them off the list. */
  let labelling = $state.raw<{ kind: LabelKind; ids: readonly number[] } | null>(null);

  const action = (label: string, icon: Action['icon'], run: () => unknown): Action => ({
    label,
    icon,
    onselect: () => void run(),
  });

  const actions = $derived(
    isTrash
      ? [action(words.purge, Trash2, ondelete)]
      : [
          ...(game?.favourite ? [] : [action(words.favourite, Star, () => setFavourite(ids, true))]),
          ...(game?.favourite === false
            ? []
            : [action(words.unfavourite, StarOff, () => setFavourite(ids, false))]),
          action(words.labels.tag, Tag, () => (labelling = { kind: 'tag', ids })),
          action(words.labels.collection, Folder, () => (labelling = { kind: 'collection', ids })),
          action(words.export, Download, () => exportGames(ids)),
          ...(game?.source ? [action(words.original, FileDown, () => saveOriginal(ids[0]))] : []),
          action(words.trash, Trash2, ondelete),
        ],
  );
</script>

{#snippet putBack()}
  <Button variant="primary" icon={Undo2} onclick={() => setTrashed(ids, false)}>{words.restore}</Button>
{/snippet}

<section class="panel stack" aria-label={words.label}>
  {#if only === null}
    <h2>{words.count(ids.length)}</h2>
    {#if isTrash}{@render putBack()}{/if}
    <div class="actions">
      {#each actions as { label, icon, onselect } (label)}
        <Button variant="quiet" {icon} onclick={onselect}>{label}</Button>
      {/each}
    </div>
  {:else}
    <div class="preview stack">
      {#if game}<Preview {game} />{/if}
    </div>
    <div class="foot">
      {#if isTrash}
        {@render putBack()}
      {:else}
        <Button variant="primary" onclick={() => onopen(only)}>{words.open}</Button>
      {/if}
      <Menu variant="secondary" label={words.actions} items={actions} />
    </div>
  {/if}
</section>

{#if labelling}
  <LabelDialog
    {...labelling}
    labels={(labelling.kind === 'tag' ? facets?.tags : facets?.collections) ?? []}
    onclose={() => (labelling = null)}
  />
{/if}

<style>
  .panel {
    min-width: 0;
    min-height: 0;
  }
  h2 {
    font-size: var(--text-lg);
  }
  .preview {
    min-height: 0;
    margin-inline: -2px;
    padding-inline: 2px;
    overflow: hidden;
  }
  .foot {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
  }
  .actions {
    display: grid;
    margin-inline: calc(-1 * var(--space-2));
  }
  .actions :global(.button) {
    justify-content: start;
  }
</style>
