<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { activeLine } from '../../core/record/cursor.ts';
  import { SPEEDS } from '../../core/settings.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Select from '../ui/Select.svelte';
  import type { Icon } from '../ui/types.ts';
  import type { Desk } from './desk.svelte.ts';
  import { view } from './view.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { game, playback, mistakes } = $derived(desk);
  const line = $derived(activeLine(game.cursor));
</script>

<!-- A button at the end of its travel is not disabled outright, which would drop the focus. -->
{#snippet stepper(icon: Icon, label: string, shortcut: string, steps: number)}
  <Button
    variant="quiet"
    {icon}
    {label}
    {shortcut}
    aria-disabled={steps < 0 ? game.cursor.index === 0 : game.isAtEnd}
    onclick={() => desk.stepBy(steps)}
  />
{/snippet}

<div class="transport">
  <span class="small muted numeric truncate">
    {m.transport.place(game.step.number, line.steps[line.last].number)}
  </span>
  <div class="buttons">
    {@render stepper(ChevronFirst, m.transport.first, 'Home', -Infinity)}
    {@render stepper(ChevronLeft, m.transport.back, '←', -1)}
    <Button
      variant="primary"
      icon={playback.isPlaying ? Pause : Play}
      label={playback.isPlaying ? m.transport.pause : m.transport.play}
      shortcut="Space"
      onclick={() => playback.toggle()}
    />
    {@render stepper(ChevronRight, m.transport.forward, '→', 1)}
    {@render stepper(ChevronLast, m.transport.last, 'End', Infinity)}
  </div>
  <div class="speed">
    {#if mistakes.all.length > 0}
      <Button
        variant="quiet"
        size="small"
        icon={Flag}
        label={m.mistakes.next}
        shortcut="]"
        onclick={() => desk.show(mistakes.next(1))}
      />
    {/if}
    <Select
      label={m.transport.speed}
      hideLabel
      size="small"
      bind:value={view.speed}
      options={SPEEDS.map((value) => ({ value, label: `${formatNumber(value)}×` }))}
    />
  </div>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
  }
  .buttons {
    display: flex;
    gap: var(--space-1);
  }
  .speed {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
    min-width: 0;
  }
  .speed > :global(div) {
    flex: none;
  }
</style>
