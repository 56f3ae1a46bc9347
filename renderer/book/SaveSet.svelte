<script lang="ts">
  import { navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/book/index.ts';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import Naming from './Naming.svelte';

  const { ids, onclose }: { ids: readonly string[]; onclose: () => void } = $props();

  /** Any other set is added to by typing its name. */
  const OFFERED = 6;

  const books = live(() => call('books.list'), ['books']);
  const sets = $derived((books.value ?? []).filter(({ kind }) => kind === 'set').map(({ title }) => title));

  async function save(title: string): Promise<void> {
    const { book, added } = await call('books.saveSet', { title, problems: ids });
    toast(m.added(added, title), { action: { label: m.open, onselect: () => navigate('book', { book }) } });
  }
</script>

<Naming title={m.saveTitle(ids.length)} onsave={save} {onclose}>
  {#snippet children(name, choose)}
    {#if sets.length > 0}
      <p class="small muted">{sets.includes(name) ? m.willAdd : m.orAddTo}</p>
      <div class="cluster">
        {#each sets.slice(0, OFFERED) as title (title)}
          <Button size="small" pressed={title === name} onclick={() => choose(title)}>
            <span class="truncate">{title}</span>
          </Button>
        {/each}
      </div>
    {/if}
  {/snippet}
</Naming>

<style>
  span {
    max-width: 12rem;
  }
</style>
