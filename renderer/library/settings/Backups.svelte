<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import type { Backup } from '../../../core/library/backup.ts';
  import { call } from '../../backend/client.ts';
  import { live } from '../../backend/live.svelte.ts';
  import { formatNumber, formatTime } from '../../i18n/format.ts';
  import { m } from '../../i18n/library/index.ts';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte.ts';
  import Confirm from '../Confirm.svelte';
  import { dotted } from '../words.ts';
  import Entries from './Entries.svelte';

  const words = $derived(m.backups);
  const stored = live(() => call('library.backups'), ['settings']);
  let isBackingUp = $state(false);
  let chosen = $state.raw<Backup | null>(null);

  const timeOf = ({ time }: Backup): string =>
    formatTime(Date.parse(time), { dateStyle: 'medium', timeStyle: 'short' });
  const sizeOf = ({ bytes }: Backup): string =>
    formatNumber(bytes / 1e6, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

  async function backUp(): Promise<void> {
    if (isBackingUp) return;
    isBackingUp = true;
    await call('library.backUp').finally(() => (isBackingUp = false));
    toast(words.backedUp, { tone: 'good' });
  }

  async function restore({ name }: Backup): Promise<void> {
    await call('library.restore', { name });
    toast(words.restored, { tone: 'good' });
  }
</script>

<Section title={words.title} text={words.text}>
  {#snippet actions()}
    <Button icon={Archive} onclick={backUp}>{isBackingUp ? words.backingUp : words.backUp}</Button>
  {/snippet}
  <Entries entries={stored.value?.backups} error={stored.error} none={words.none} keyOf={({ name }) => name}>
    {#snippet children(backup)}
      <span class="numeric">{timeOf(backup)}</span>
      <span class="small muted">{dotted(words.reasons[backup.reason], sizeOf(backup))}</span>
      <Button size="small" aria-label={words.restoreFrom(timeOf(backup))} onclick={() => (chosen = backup)}>
        {words.restore}
      </Button>
    {/snippet}
  </Entries>
  {#if stored.value?.backups.length}<p class="small muted">{words.place(stored.value.folder)}</p>{/if}
</Section>

{#if chosen}
  {const backup = $derived(chosen)}
  <Confirm
    title={words.confirm(timeOf(backup))}
    text={words.confirmText}
    action={words.restore}
    busy={words.restoring}
    onconfirm={() => restore(backup)}
    onclose={() => (chosen = null)}
  />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
