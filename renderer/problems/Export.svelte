<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onDestroy } from 'svelte';
  import type { FileHandle } from '../../core/contract/values.ts';
  import { reportFault } from '../app/report.ts';
  import { startJob, type Job } from '../backend/client.ts';
  import { host } from '../host/host.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Progress from '../ui/Progress.svelte';

  const { ids, name }: { ids: readonly string[]; name: string } = $props();

  let job = $state.raw<Job<FileHandle> | null>(null);

  async function run(): Promise<void> {
    job = startJob('problems.export', { ids, name });
    try {
      await host.saveFile(await job.result.finally(() => (job = null)));
    } catch (error) {
      reportFault(error);
    }
  }

  const cancel = (): void => job?.cancel();
  onDestroy(cancel);
</script>

<Button icon={Download} disabled={ids.length === 0} onclick={run}>{m.export}</Button>

<!-- A few problems are done before there is any progress to show. -->
{#if job?.progress?.done}
  <Dialog open title={m.export} onclose={cancel}>
    <p>{m.exporting}</p>
    <Progress label={m.exporting} value={job.progress.done} max={ids.length} />
    {#snippet actions()}<Button onclick={cancel}>{common.cancel}</Button>{/snippet}
  </Dialog>
{/if}
