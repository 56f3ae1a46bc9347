<script lang="ts" generics="Value">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Live } from '../backend/live.svelte.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/progress/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';

  const { live, children }: { live: Live<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if live.value !== undefined}
  {@render children(live.value)}
{:else if live.error}
  <Empty icon={TriangleAlert} title={m.failed} text={describeFault(live.error)}>
    <Button onclick={live.reload}>{common.retry}</Button>
  </Empty>
{:else}
  <Busy centred text={common.loading} />
{/if}
