<script lang="ts">
  import { onMount } from 'svelte';
  import type { FileHandle } from '../../core/contract/values.ts';
  import type { ImportReport } from '../../core/library/report.ts';
  import { navigate } from '../app/route.ts';
  import { onCommand, startJob, watchJobs, type Job } from '../backend/client.ts';
  import { host } from '../host/host.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import { onProblemsExport } from '../problems/export.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Progress from '../ui/Progress.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { startImport } from './actions.ts';
  import DropZone from './DropZone.svelte';
  import ImportOutcome from './ImportOutcome.svelte';
  import { reportLibraryFault, isClean, summaryOf } from './words.ts';

  interface Running {
    readonly kind: 'import' | 'export';
    readonly job: Job<unknown>;
  }

  /** A watched folder may have something to report again and again while nobody is there. */
  const REPORTS_SHOWN = 3;

  let running = $state.raw<readonly Running[]>([]);
  let reports = $state.raw<readonly ImportReport[]>([]);
  /** Drops that are still on their way to the backend, which in a browser takes a while. */
  let transfers = $state(0);
  const opening = new WeakSet<Job<unknown>>();

  function follow<Output>(kind: Running['kind'], job: Job<Output>, finish: (output: Output) => void): void {
    running = [...running, { kind, job }];
    job.result
      .finally(() => (running = running.filter((other) => other.job !== job)))
      .then(finish, reportLibraryFault);
  }

  function show(report: ImportReport, wasOpened: boolean): void {
    if (wasOpened && report.firstGame !== null) navigate('review', { game: report.firstGame });
    else if (wasOpened && report.problems + report.duplicates > 0)
      navigate('problems', { source: 'imported' });
    if (!isClean(report) || !(wasOpened || report.isAutomatic)) {
      reports = [...reports.filter((other) => !isClean(other)), report].slice(-REPORTS_SHOWN);
    } else if (!wasOpened && report.games + report.problems + report.enriched > 0) {
      toast(summaryOf(report).join(' '), { tone: 'good' });
    }
  }

  function open(files: readonly FileHandle[]): void {
    opening.add(startJob('library.import', { files }));
  }

  function receive(transfer: DataTransfer): void {
    transfers++;
    host
      .receiveDrop(transfer)
      .finally(() => transfers--)
      .then(
        (files) => (files.length > 0 ? startImport({ files }) : void toast(m.import.nothing)),
        reportLibraryFault,
      );
  }

  onMount(() =>
    watchJobs('library.import', (job) => follow('import', job, (report) => show(report, opening.has(job)))),
  );
  onMount(() =>
    watchJobs('library.export', (job) =>
      follow('export', job, ({ games, folder }) => toast(m.export.done(games, folder), { tone: 'good' })),
    ),
  );
  onMount(() =>
    onProblemsExport((job) =>
      follow('export', job, (file) => void host.saveFile(file).catch(reportLibraryFault)),
    ),
  );
  onMount(() =>
    onCommand((command) => {
      if (command.name === 'import') startImport({ files: command.files });
      if (command.name === 'open') open(command.files);
    }),
  );
</script>

<!-- A report with nothing to act on does not follow the user to another screen, whose buttons it would cover. -->
<svelte:window onhashchange={() => (reports = reports.filter((report) => !isClean(report)))} />

<DropZone ondrop={receive} />

<div class="tray stack">
  {#if transfers > 0}<div class="card"><Busy text={m.import.receiving} /></div>{/if}
  {#each running as { kind, job } (job)}
    {const progress = $derived(job.progress)}
    <div class="card is-running stack">
      <div class="cluster">
        <strong>{m[kind].running}</strong>
        <span class="count small muted numeric" aria-hidden="true">
          {progress?.label ? m.import.soFar(Number(progress.label)) : ''}
        </span>
        <Button size="small" onclick={job.cancel}>{common.cancel}</Button>
      </div>
      <Progress
        label={m[kind].running}
        value={progress?.total ? progress.done : null}
        max={progress?.total ?? 1}
      />
    </div>
  {/each}
  {#each reports as report (report)}
    <div class="card">
      <ImportOutcome {report} onclose={() => (reports = reports.filter((other) => other !== report))} />
    </div>
  {/each}
</div>

<style>
  .tray {
    width: min(24rem, 100vw - 2rem);
  }
  .tray:not(:has(.card)) {
    position: absolute;
  }
  .card {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow-lg);
  }
  /* An import of a few files is over before this shows. */
  .is-running {
    animation: appear var(--slow) 200ms backwards;
  }
  .count {
    flex: 1;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
