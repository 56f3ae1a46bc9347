<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Star from '@lucide/svelte/icons/star';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { GameQuery } from '../../core/library/query.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { importFiles } from './actions.ts';
  import { isFiltered, viewOf } from './view.ts';

  const { query, onclear, onnames }: { query: GameQuery; onclear: () => void; onnames: () => void } =
    $props();

  const ICONS = { search: SearchX, all: Upload, mine: UserRound, favourite: Star, trash: Trash2 };
  const cause = $derived(isFiltered(query) ? 'search' : viewOf(query));
</script>

<Empty icon={ICONS[cause]} {...m.empty[cause]}>
  {#if cause === 'search'}
    <Button onclick={onclear}>{m.search.clear}</Button>
  {:else if cause === 'all'}
    <Button variant="primary" onclick={importFiles}>{m.import.choose}</Button>
  {:else if cause === 'mine'}
    <Button variant="primary" onclick={onnames}>{m.me.title}</Button>
  {/if}
</Empty>
