<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Point } from '../../core/board/point.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { Desk } from './desk.svelte.ts';
  import type { InquiryState } from './inquiry.svelte.ts';
  import Status from './Status.svelte';
  import { nameOfGroup, nameOfPoint } from './wording.ts';

  const { desk, answer }: { desk: Desk; answer: InquiryState } = $props();
  const { inquiry } = $derived(desk);
  const vertex = (point: Point): string => nameOfPoint(desk.scene.position, point);
  const card = $derived({
    icon: Lightbulb,
    dismiss: { label: common.close, onselect: () => inquiry.dismiss() },
  });
</script>

{#if answer.kind === 'waiting' && answer.search?.progress}
  <Notice icon={Lightbulb} title={m.advice.thinking}>
    <p class="small muted numeric" aria-live="off">{m.fate.read(answer.search.progress.done)}</p>
    <Progress label={m.advice.thinking} />
    {#snippet actions()}
      <Button size="small" shortcut="Esc" onclick={() => inquiry.dismiss()}>{common.cancel}</Button>
    {/snippet}
  </Notice>
{:else if answer.kind === 'waiting'}
  <Busy text={m.advice.thinking} />
{:else if answer.kind === 'failed'}
  <Notice tone="bad" dismiss={card.dismiss}>{describeFault(answer.fault)}</Notice>
{:else if answer.kind === 'status'}
  <Status {desk} stone={answer.stone} status={answer.status} shown={answer.shown} />
{:else if answer.kind === 'bigPoints'}
  <Notice {...card} title={m.advice.bigPoints}>
    {#if answer.points.length === 0}
      {m.advice.noBigPoints}
    {:else}
      <ol class="small">
        {#each answer.points as { point, value } (point)}<li>
            {m.advice.bigPoint(vertex(point), value)}
          </li>{/each}
      </ol>
    {/if}
  </Notice>
{:else}
  <Notice {...card}>
    {#if answer.best}
      {m.advice.reinforcement(vertex(answer.best.point), nameOfGroup(answer.best.group), answer.best.gain)}
    {:else}
      {m.advice.noReinforcement(common.colour(answer.colour))}
    {/if}
  </Notice>
{/if}

<style>
  ol {
    padding-left: 1.3em;
  }
</style>
