<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import AddName from './AddName.svelte';

  /** Once the user has a name, the others are only in case they have a second. */
  const SECOND_SUGGESTIONS = 3;

  const names = live(() => call('library.names'), ['games']);
  const suggested = live(() => call('library.suggestNames'), ['games']);
  const mine = $derived(names.value ?? []);
  const suggestions = $derived(
    suggested.value?.slice(0, mine.length > 0 ? SECOND_SUGGESTIONS : undefined) ?? [],
  );
  let root = $state<HTMLElement>();

  async function set(name: string, isMine: boolean): Promise<void> {
    await call('library.setName', { name, isMine });
    // The button that was pressed is about to go.
    root?.querySelector('input')?.focus();
  }
</script>

<div class="stack" bind:this={root}>
  {#if names.error}<Notice tone="bad">{describeFault(names.error)}</Notice>{/if}
  <AddName label={m.me.name} onadd={(name) => set(name, true)} />
  {#if mine.length > 0}
    <ul class="cluster">
      {#each mine as { name, games } (name)}
        <li>
          <strong class="truncate">{name}</strong>
          <span class="small muted">{m.games(games)}</span>
          <Button
            variant="quiet"
            size="small"
            icon={X}
            label={m.me.remove(name)}
            onclick={() => set(name, false)}
          />
        </li>
      {/each}
    </ul>
    {#if mine.every(({ games }) => games === 0)}<p class="small muted">{m.me.noGames}</p>{/if}
  {/if}
  {#if suggestions.length > 0}
    <div class="cluster" role="group" aria-label={m.me.suggestions}>
      <span class="small muted" aria-hidden="true">{m.me.suggestions}</span>
      {#each suggestions as { name, games } (name)}
        <Button size="small" icon={Plus} onclick={() => set(name, true)}>
          <span class="name truncate">{name}</span> <span class="muted">{m.games(games)}</span>
        </Button>
      {/each}
    </div>
  {/if}
</div>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    padding: 2px 2px 2px var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    white-space: nowrap;
  }
  .name {
    max-width: 12rem;
  }
</style>
