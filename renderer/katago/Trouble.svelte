<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FaultData } from '../../core/fault.ts';
  import { describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/katago/index.ts';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    fault: FaultData;
    /** Follows the cause. */
    comfort?: string;
    showsLog?: boolean;
    actions?: Snippet;
  }

  const { fault, comfort, showsLog = false, actions }: Props = $props();
</script>

<Notice tone="bad" role="alert" {actions}>
  <p>{describeFault(fault, m.faults)} {comfort}</p>
  {#if fault.params.log}
    <details class="small" open={showsLog}>
      <summary>{m.log}</summary>
      <pre>{fault.params.log}</pre>
    </details>
  {/if}
</Notice>

<style>
  p {
    overflow-wrap: anywhere;
  }

  details {
    margin-top: var(--space-1);
  }

  pre {
    margin: var(--space-1) 0 0;
    font: var(--text-xs) / 1.45 var(--font-mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
