<script lang="ts">
  import DatabaseZap from '@lucide/svelte/icons/database-zap';
  import FolderSearch from '@lucide/svelte/icons/folder-search';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Remedy, Trouble } from '../../core/contract/storage.ts';
  import { call } from '../backend/client.ts';
  import { flushUnsaved, unsaved } from '../backend/unsaved.ts';
  import { host } from '../host/host.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { formatTime } from '../i18n/format.ts';
  import { m } from '../i18n/storage/index.ts';
  import Confirm from '../library/Confirm.svelte';
  import BackupList from '../settings/BackupList.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';

  const { trouble }: { trouble: Trouble } = $props();
  const { fault, usual, target } = $derived(trouble);
  const words = $derived(m.recovery);
  const titles: Partial<Record<string, string>> = $derived(words.titles);

  let isBusy = $state(false);
  let failure = $state<string | null>(null);
  let asked = $state<'new' | 'takeOver' | null>(null);

  async function attempt(remedy: Remedy): Promise<void> {
    if (isBusy) return;
    [isBusy, failure] = [true, null];
    try {
      await call('app.recover', remedy);
      // In any other library, the same number may be another game.
      if (remedy.how === 'retry' || remedy.how === 'takeOver') await flushUnsaved();
      else unsaved.clear();
      if ((await call('app.info')).trouble?.fault.code === fault.code) failure = words.stillSo;
    } catch (error) {
      failure = describeFault(error, m.faults);
    }
    isBusy = false;
  }

  async function locate(): Promise<void> {
    const folder = await host.pickFolder();
    if (folder) await attempt({ how: 'locate', folder });
  }

  async function replace(remedy: Extract<Remedy, { how: 'new' | 'restore' }>): Promise<void> {
    const folder = target ? undefined : await host.pickFolder();
    if (folder !== null) await attempt({ ...remedy, folder });
  }
</script>

<main aria-labelledby="trouble">
  <div class="column">
    <header class="stack">
      <span class="glyph" data-tone="warn"><DatabaseZap size={26} aria-hidden="true" /></span>
      <h1 id="trouble">{titles[fault.code] ?? words.title}</h1>
      <p>{describeFault(fault, words.causes)}</p>
      {#if fault.params.file}<code>{fault.params.file}</code>{/if}
      <p class="muted">{words.untouched}</p>
      <div class="cluster">
        <Button variant="primary" icon={RotateCw} onclick={() => attempt({ how: 'retry' })}>
          {common.retry}
        </Button>
        <Button icon={FolderSearch} onclick={locate}>{words.locate}</Button>
        {#if fault.code === 'library.elsewhere'}
          <Button onclick={() => (asked = 'takeOver')}>{words.takeOver}</Button>
        {/if}
      </div>
      {#if isBusy}<Busy text={words.working} />{/if}
      {#if failure}<Notice tone="bad" role="alert">{failure}</Notice>{/if}
    </header>

    {#if usual}
      {const changed = $derived(
        formatTime(Date.parse(usual.changed), { dateStyle: 'medium', timeStyle: 'short' }),
      )}
      <Section title={words.usual} text={m.changed(changed)}>
        {#snippet actions()}<Button onclick={() => attempt({ how: 'usual' })}>{m.open}</Button>{/snippet}
        <code>{usual.path}</code>
      </Section>
    {/if}

    <Section title={words.restore}>
      <BackupList text={words.goesTo(target)} onrestore={({ name }) => replace({ how: 'restore', name })} />
    </Section>

    <Section title={words.afresh} text={words.afreshText}>
      {#snippet actions()}<Button onclick={() => (asked = 'new')}>{words.newLibrary}</Button>{/snippet}
    </Section>
  </div>
</main>

{#if asked === 'new'}
  <Confirm
    title={words.confirmNew}
    text={words.goesTo(target)}
    action={words.startNew}
    busy={words.working}
    onconfirm={() => replace({ how: 'new' })}
    onclose={() => (asked = null)}
  />
{:else if asked === 'takeOver'}
  <Confirm
    title={words.confirmTakeOver}
    text={words.takeOverText(String(fault.params.computer))}
    action={words.useHere}
    busy={words.working}
    onconfirm={() => attempt({ how: 'takeOver' })}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
    overflow: auto;
  }
  .column {
    display: grid;
    gap: var(--space-6);
    width: min(100%, 42rem);
    margin: auto;
    padding: var(--space-6) var(--space-4);
    overflow-wrap: anywhere;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    border-radius: 50%;
    background: var(--tone-soft);
    color: var(--tone);
  }
  code {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
