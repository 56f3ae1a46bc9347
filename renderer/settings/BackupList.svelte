<script lang="ts">
  import type { Backup } from '../../core/library/backup.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { formatNumber, formatTime } from '../i18n/format.ts';
  import { m } from '../i18n/storage/index.ts';
  import Confirm from '../library/Confirm.svelte';
  import Entries from '../library/settings/Entries.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    /** What restoring will do, said before it is done. */
    text: string;
    onrestore: (backup: Backup) => Promise<void>;
  }

  const { text, onrestore }: Props = $props();
  const words = $derived(m.backups);
  const stored = live(() => call('library.backups'), ['settings']);
  let chosen = $state.raw<Backup | null>(null);

  const timeOf = ({ time }: Backup): string =>
    formatTime(Date.parse(time), { dateStyle: 'medium', timeStyle: 'short' });
  const sizeOf = ({ bytes }: Backup): string =>
    formatNumber(bytes / 1e6, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });
</script>

<Entries entries={stored.value?.backups} error={stored.error} none={words.none} keyOf={({ name }) => name}>
  {#snippet children(backup)}
    <span class="numeric">{timeOf(backup)}</span>
    <span class="small muted">{words.reasons[backup.reason]} · {sizeOf(backup)}</span>
    <Button size="small" aria-label={words.restoreFrom(timeOf(backup))} onclick={() => (chosen = backup)}>
      {words.restore}
    </Button>
  {/snippet}
</Entries>
{#if stored.value?.backups.length}<p class="small muted">{words.place(stored.value.folders)}</p>{/if}

{#if chosen}
  {const backup = $derived(chosen)}
  <Confirm
    title={words.confirm(timeOf(backup))}
    {text}
    action={words.restore}
    busy={words.restoring}
    onconfirm={() => onrestore(backup)}
    onclose={() => (chosen = null)}
  />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
