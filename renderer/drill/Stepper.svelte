<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onMount, type Snippet } from 'svelte';
  import { listenForKeys } from '../app/keys.ts';
  import { m } from '../i18n/drill/index.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    count: number;
    length: number;
    onstep: (count: number) => void;
    /** Goes between Back and Forward. */
    children?: Snippet;
  }

  const { count, length, onstep, children }: Props = $props();
  const PAGE = 10;
  const go = (to: number): void => onstep(Math.max(0, Math.min(length, to)));

  onMount(() =>
    listenForKeys({
      ArrowLeft: () => go(count - 1),
      Backspace: () => go(count - 1),
      ArrowRight: () => go(count + 1),
      PageUp: () => go(count - PAGE),
      PageDown: () => go(count + PAGE),
      Home: () => go(0),
      End: () => go(length),
    }),
  );
</script>

<div class="stepper">
  <Button variant="quiet" icon={ChevronFirst} label={m.steps.first} shortcut="Home" onclick={() => go(0)} />
  <Button
    variant="quiet"
    icon={ChevronLeft}
    label={m.steps.back}
    shortcut="←"
    onclick={() => go(count - 1)}
  />
  {@render children?.()}
  <Button
    variant="quiet"
    icon={ChevronRight}
    label={m.steps.forward}
    shortcut="→"
    onclick={() => go(count + 1)}
  />
  <Button variant="quiet" icon={ChevronLast} label={m.steps.last} shortcut="End" onclick={() => go(length)} />
  <span class="numeric muted">{m.steps.count(count, length)}</span>
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  span {
    margin-inline-start: auto;
    white-space: nowrap;
  }
</style>
