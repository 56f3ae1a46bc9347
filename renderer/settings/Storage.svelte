<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import type { AppInfo, FoundLibrary } from '../../core/contract/storage.ts';
  import type { FileHandle } from '../../core/contract/values.ts';
  import type { Backup } from '../../core/library/backup.ts';
  import { reportFault } from '../app/report.ts';
  import { call } from '../backend/client.ts';
  import { host } from '../host/host.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatTime } from '../i18n/format.ts';
  import { m } from '../i18n/storage/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Section from '../ui/Section.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import BackupList from './BackupList.svelte';

  const { info }: { info: AppInfo | undefined } = $props();
  let isMoving = $state(false);
  let isBackingUp = $state(false);
  let occupied = $state.raw<{ folder: FileHandle; found: FoundLibrary } | null>(null);

  async function move(folder: FileHandle | null, ifOccupied?: 'open' | 'replace'): Promise<void> {
    if (!folder) return;
    [isMoving, occupied] = [true, null];
    try {
      const result = await call('app.moveLibrary', { folder, ifOccupied });
      if (result.outcome === 'occupied') occupied = { folder, found: result.found };
      else toast(m.place[result.outcome], { tone: 'good' });
    } catch (error) {
      reportFault(error);
    }
    isMoving = false;
  }

  async function backUp(): Promise<void> {
    if (isBackingUp) return;
    isBackingUp = true;
    await call('library.backUp').finally(() => (isBackingUp = false));
    toast(m.backups.backedUp, { tone: 'good' });
  }

  async function restore({ name }: Backup): Promise<void> {
    await call('library.restore', { name }).then(
      () => toast(m.backups.restored, { tone: 'good' }),
      (error: unknown) => reportFault(error, m.faults),
    );
  }
</script>

<Section title={m.place.title} text={m.place.text}>
  <div class="cluster">
    <code>{info?.library}</code>
    {#if host.revealLibrary}<Button onclick={host.revealLibrary}>{m.place.reveal}</Button>{/if}
    <Button disabled={isMoving} onclick={async () => move(await host.pickFolder())}>{m.place.move}</Button>
  </div>
  {#if isMoving}<Busy text={m.place.moving} />{/if}
</Section>

<Section title={m.backups.title} text={m.backups.text}>
  {#snippet actions()}
    <Button icon={Archive} onclick={backUp}>{isBackingUp ? m.backups.backingUp : m.backups.backUp}</Button>
  {/snippet}
  <BackupList text={m.backups.confirmText} onrestore={restore} />
</Section>

{#if occupied}
  {const { folder, found } = $derived(occupied)}
  <Dialog wide title={m.place.occupied} onclose={() => (occupied = null)}>
    <p><code>{found.path}</code></p>
    <p>{m.changed(formatTime(Date.parse(found.changed), { dateStyle: 'medium', timeStyle: 'short' }))}</p>
    <p class="muted">{m.place.occupiedText}</p>
    {#snippet actions()}
      <Button onclick={() => (occupied = null)}>{common.cancel}</Button>
      <Button onclick={() => move(folder, 'open')}>{m.open}</Button>
      <Button onclick={() => move(folder, 'replace')}>{m.place.replace}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  code {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
