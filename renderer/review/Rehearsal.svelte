<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { Dealt } from '../../core/study/views.ts';
  import { listenForKeys } from '../app/keys.ts';
  import Drill from '../drill/Drill.svelte';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';

  /** A turning point, drilled as it stood in the game. Its answer has just been shown, so the tries do not count. */
  const { dealt, move, onclose }: { dealt: Dealt; move: number; onclose: () => void } = $props();

  onMount(() => listenForKeys({ Escape: () => onclose() }));
</script>

<Drill
  dealt={{ ...dealt, origin: null, unmarked: false, hints: 0 }}
  occasion={{ sitting: '', set: 'one', isRehearsal: true, onattempt: () => undefined }}
  nextLabel={m.mistakes.back}
  onnext={onclose}
>
  {#snippet header()}
    <div>
      <h1>{m.mistakes.trying(move)}</h1>
      <Button
        variant="quiet"
        size="small"
        icon={X}
        label={m.mistakes.leave}
        shortcut="Esc"
        onclick={onclose}
      />
    </div>
  {/snippet}
</Drill>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
