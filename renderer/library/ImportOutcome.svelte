<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ImportReport } from '../../core/library/report.ts';
  import { navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import AreYou from './AreYou.svelte';
  import ReportDialog from './ReportDialog.svelte';
  import { isClean, summaryOf } from './words.ts';
  import { queryParams } from './view.ts';

  const { report, onclose }: { report: ImportReport; onclose: () => void } = $props();

  /** A report with nothing to act on leaves by itself. */
  const CLEAN_REPORT_MS = 12_000;
  const FEWEST_GAMES_TO_GUESS = 3;

  let showsNotes = $state(false);
  const { stopped } = $derived(report);
  const isCancelled = $derived(stopped?.code === 'cancelled');

  /** Someone who plays in most of what was imported is likely the user, if the user has not said who they are. */
  const owner = live(async () => {
    const { games, mainPlayer } = report;
    return games >= FEWEST_GAMES_TO_GUESS && (await call('library.names')).length === 0 ? mainPlayer : null;
  }, ['games']);

  function expire(element: HTMLElement): () => void {
    const timer = setInterval(
      () => isClean(report) && !owner.value && !element.matches(':hover, :focus-within') && onclose(),
      CLEAN_REPORT_MS,
    );
    return () => clearInterval(timer);
  }

  function showGames(): void {
    if (report.games + report.duplicates === 1) navigate('review', { game: report.firstGame });
    else navigate('library', queryParams({ sort: 'added', descending: true }));
    onclose();
  }

  function showProblems(): void {
    navigate('problems', { source: 'imported' });
    onclose();
  }
</script>

<div class="outcome stack" {@attach expire}>
  <div class="head">
    <strong>{isCancelled ? m.import.cancelled : stopped ? m.import.stopped : m.import.finished}</strong>
    <Button variant="quiet" size="small" icon={X} label={common.close} onclick={onclose} />
  </div>
  <p>{summaryOf(report).join(' ')}</p>
  {#if stopped}
    <p class="muted">{isCancelled ? m.import.resume : describeFault(stopped, m.faults)}</p>
  {/if}
  <div class="cluster">
    {#if report.notes.length > 0}
      <Button size="small" onclick={() => (showsNotes = true)}>{m.import.details}</Button>
    {/if}
    {#if report.firstGame !== null && report.games + report.duplicates === 1}
      <Button size="small" onclick={showGames}>{m.selection.open}</Button>
    {:else if report.games > 0}
      <Button size="small" onclick={showGames}>{m.import.showGames}</Button>
    {/if}
    {#if report.problems > 0}<Button size="small" onclick={showProblems}>{m.import.showProblems}</Button>{/if}
  </div>
  {#if owner.value}<AreYou player={owner.value} />{/if}
</div>
{#if showsNotes}<ReportDialog {report} onclose={() => (showsNotes = false)} />{/if}

<style>
  .outcome {
    gap: var(--space-2);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
