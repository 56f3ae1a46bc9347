<script lang="ts">
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import X from '@lucide/svelte/icons/x';
  import { call } from '../../backend/client.ts';
  import { live } from '../../backend/live.svelte.ts';
  import { host } from '../../host/host.ts';
  import { m } from '../../i18n/library/index.ts';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import Entries from './Entries.svelte';

  const folders = live(() => call('library.folders'), ['settings']);
  let adder = $state<HTMLButtonElement>();

  async function add(): Promise<void> {
    const folder = await host.pickFolder();
    if (folder) await call('library.watch', { folder });
  }

  async function remove(id: number): Promise<void> {
    await call('library.unwatch', { id });
    adder?.focus();
  }
</script>

<Section title={m.folders.title} text={m.folders.text}>
  {#snippet actions()}<Button icon={FolderPlus} onclick={add} bind:element={adder}>
      {m.folders.add}
    </Button>{/snippet}
  <Entries entries={folders.value} error={folders.error} none={m.folders.none} keyOf={({ id }) => id}>
    {#snippet children({ id, path, isMissing })}
      <span>{path}</span>
      {#if isMissing}<Badge tone="warn">{m.folders.missing}</Badge>{/if}
      <Button
        variant="quiet"
        size="small"
        icon={X}
        label={m.folders.remove(path)}
        onclick={() => remove(id)}
      />
    {/snippet}
  </Entries>
</Section>
