<script lang="ts">
  import type { ImportReport } from '../../core/library/report.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import { describeRecordFault } from '../i18n/records/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { summaryOf } from './words.ts';

  const { report, onclose }: { report: ImportReport; onclose: () => void } = $props();

  const NOTES_A_PAGE = 100;
  let shown = $state(NOTES_A_PAGE);
  const notes = $derived(report.notes.toSorted((a, b) => a.outcome.localeCompare(b.outcome)));
  const unlisted = $derived(report.warnings + report.refused - notes.length);
</script>

<Dialog title={m.import.report} wide {onclose}>
  <p>{summaryOf(report).join(' ')}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul tabindex="0" aria-label={m.import.report}>
    {#each notes.slice(0, shown) as note (note)}
      <li>
        <div class="file">
          <Badge tone={note.outcome === 'refused' ? 'bad' : 'warn'}>{m.import.outcomes[note.outcome]}</Badge>
          <strong>{note.file}</strong>
        </div>
        {#each note.messages as message (message)}<p class="small muted">
            {describeRecordFault(message)}
          </p>{/each}
      </li>
    {/each}
  </ul>
  {#if unlisted > 0}<p class="muted">{m.import.unlisted(unlisted)}</p>{/if}
  {#snippet actions()}
    {#if shown < notes.length}<Button onclick={() => (shown += NOTES_A_PAGE)}>{m.showMore}</Button>{/if}
    <Button variant="primary" onclick={onclose}>{common.close}</Button>
  {/snippet}
</Dialog>

<style>
  ul {
    max-height: 50vh;
    padding: 0;
    overflow: auto;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .file {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    margin-bottom: var(--space-1);
  }
  strong {
    font-weight: 500;
  }
</style>
