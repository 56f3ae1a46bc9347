<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { endTrial } from '../../core/record/cursor.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Answer from './Answer.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { game, atlas } = $derived(desk);
  const { trial } = $derived(game.cursor);
</script>

<div class="notices stack" aria-live="polite">
  {#if game.saver.fault}
    <Notice tone="bad" title={m.saving.failed}>
      {describeFault(game.saver.fault, m.faults)}
      {#snippet actions()}
        <Button size="small" onclick={() => game.saver.flush()}>{common.retry}</Button>
        <Button size="small" onclick={() => game.saveAsNew()}>{m.saving.asNew}</Button>
      {/snippet}
    </Notice>
  {/if}
  {#if atlas.fault}
    <Notice tone="bad" title={m.terrain.failed}>
      {describeFault(atlas.fault)}
      {#snippet actions()}<Button size="small" onclick={() => atlas.remap()}>
          {common.retry}
        </Button>{/snippet}
    </Notice>
  {/if}
  {#if desk.inquiry.answer}<Answer {desk} answer={desk.inquiry.answer} />{/if}
  {#if trial}
    <Notice tone="accent" icon={GitBranch} title={m.trial.title(trial.line.last - trial.anchor)}>
      {#snippet actions()}
        <Button size="small" variant="primary" shortcut="K" onclick={() => game.keep()}>
          {m.trial.keep}
        </Button>
        <Button size="small" shortcut="Esc" onclick={() => (game.cursor = endTrial(game.cursor))}>
          {m.trial.discard}
        </Button>
      {/snippet}
    </Notice>
  {:else if game.isRecording}
    <Notice tone="accent" icon={PenLine} title={m.recording.title}>
      {m.recording.text}
      {#snippet actions()}
        <Button size="small" onclick={() => (desk.isEditingInfo = true)}>{m.recording.setUp}</Button>
        <Button size="small" onclick={() => (game.isRecording = false)}>{m.recording.stop}</Button>
      {/snippet}
    </Notice>
  {/if}
</div>

<style>
  /* It stays in the page while empty, so that screen readers speak what appears in it. */
  .notices:not(:has(:global(*))) {
    position: absolute;
  }
</style>
