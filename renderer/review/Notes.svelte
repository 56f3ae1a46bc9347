<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
  import Square from '@lucide/svelte/icons/square';
  import Triangle from '@lucide/svelte/icons/triangle';
  import Type from '@lucide/svelte/icons/type';
  import X from '@lucide/svelte/icons/x';
  import { isInTrial } from '../../core/record/cursor.ts';
  import { commentOf } from '../../core/record/edit.ts';
  import { textOf } from '../../core/record/tree.ts';
  import { m } from '../i18n/review/index.ts';
  import Segmented from '../ui/Segmented.svelte';
  import type { Desk } from './desk.svelte.ts';
  import Tree from './Tree.svelte';

  const { desk }: { desk: Desk } = $props();

  const PENS = [
    [null, MousePointer2],
    ['triangle', Triangle],
    ['square', Square],
    ['circle', Circle],
    ['cross', X],
    ['label', Type],
  ] as const;

  const { game } = $derived(desk);
  const isTrial = $derived(isInTrial(game.cursor));
  const comment = $derived(commentOf(game.edited(game.step).node));
  const name = $derived(textOf(game.step.node, 'N'));
  const pens = $derived(
    PENS.map(([value, icon]) => ({ value, icon, label: m.notes.pens[value ?? 'none'], disabled: isTrial })),
  );
</script>

<Tree {desk} />
{#if name}<h3>{name}</h3>{/if}
<textarea
  aria-label={m.notes.comment}
  placeholder={isTrial ? m.notes.keepFirst : m.notes.placeholder}
  readonly={isTrial}
  bind:value={() => comment, (text) => game.comment(text)}
  onfocus={() => (desk.playback.isPlaying = false)}
  onkeydown={({ key, isComposing, currentTarget }) =>
    key === 'Escape' && !isComposing && currentTarget.blur()}></textarea>
<div><Segmented label={m.notes.pen} iconsOnly bind:value={desk.pen} options={pens} /></div>

<style>
  textarea {
    flex: 0 1 auto;
    min-height: clamp(3.5rem, 12vh, 7rem);
    field-sizing: content;
    padding-block: var(--space-2);
    border-color: var(--line);
    resize: none;
  }
  h3 {
    overflow-wrap: anywhere;
  }
</style>
