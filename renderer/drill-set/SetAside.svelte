<script lang="ts">
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import CirclePlay from '@lucide/svelte/icons/circle-play';
  import CircleSlash from '@lucide/svelte/icons/circle-slash';
  import type { Dealt } from '../../core/study/views.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte.ts';

  const { dealt, onchange }: { dealt: Dealt; onchange: (problem: string, isAside: boolean) => void } =
    $props();

  let isSuspended = $derived(dealt.suspended);
  let isDismissed = $state(false);

  function announce(text: string, undo: () => Promise<void>): void {
    toast(text, { action: { label: common.undo, onselect: () => void undo() } });
  }

  async function suspend(problem: string, suspended: boolean): Promise<void> {
    await call('study.suspend', { problems: [problem], suspended });
    isSuspended = suspended;
    onchange(problem, suspended);
    if (suspended) announce(m.suspended, () => suspend(problem, false));
    else toast(m.resumed);
  }

  async function dismiss(problem: string, dismissed: boolean): Promise<void> {
    await call('findings.dismiss', { problem, isDismissed: dismissed });
    isDismissed = dismissed;
    onchange(problem, dismissed);
    if (dismissed) announce(m.dismissed, () => dismiss(problem, false));
    else toast(m.restored);
  }

  /** The second click of a double click would land on the next problem's button. */
  const isSingle = (click: MouseEvent): boolean => click.detail < 2;
</script>

{#if dealt.mine}
  <Button
    variant="quiet"
    size="small"
    icon={CircleSlash}
    onclick={(click) => isSingle(click) && dismiss(dealt.problem.id, !isDismissed)}
  >
    {isDismissed ? m.restore : m.dismiss}
  </Button>
{/if}
<Button
  variant="quiet"
  size="small"
  icon={isSuspended ? CirclePlay : CirclePause}
  onclick={(click) => isSingle(click) && suspend(dealt.problem.id, !isSuspended)}
>
  {isSuspended ? m.resume : m.suspend}
</Button>
