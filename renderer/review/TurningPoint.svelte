<script lang="ts">
  import { reportFault } from '../app/report.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/review/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Stone from '../ui/Stone.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import type { Desk } from './desk.svelte.ts';
  import type { PlacedFinding } from './mistakes.svelte.ts';
  import { describeCost, describeMistake, footnotesOf } from './wording.ts';

  const { desk, mistake }: { desk: Desk; mistake: PlacedFinding } = $props();
  const { mistakes } = $derived(desk);
  const isOpen = $derived(desk.mistake?.move === mistake.move);
  const footnotes = $derived(isOpen && desk.diagram ? footnotesOf(desk.diagram) : '');

  const keepInView = (element: HTMLElement): void =>
    element.parentElement?.scrollIntoView({ block: 'nearest' });

  async function dismiss(dismissed: PlacedFinding): Promise<void> {
    const list = mistakes;
    await list.dismiss(dismissed);
    const undo = (): void => void list.bringBack(dismissed).catch(reportFault);
    toast(m.mistakes.dismissed, { action: { label: common.undo, onselect: undo } });
  }
</script>

<li class={{ 'is-open': isOpen }}>
  <button class="row" aria-expanded={isOpen} onclick={() => desk.show(mistake)}>
    <Stone colour={mistake.colour} label={common.colour(mistake.colour)} />
    <span class="move numeric muted">{formatNumber(mistake.move)}</span>
    <span class="name truncate">{m.mistakes.names[mistake.kind]}</span>
    {#if !mistake.proved}<Badge>{mistake.network ? 'KataGo' : m.mistakes.estimate}</Badge>{/if}
    <span class="cost numeric">{describeCost(mistake)}</span>
  </button>
  {#if isOpen}
    <div class="detail" {@attach keepInView}>
      <p>{describeMistake(desk.scene.position, mistake)}</p>
      {#if footnotes}<p class="small muted">{footnotes}</p>{/if}
      <div class="cluster">
        {#if mistake.isDrill}
          <Button size="small" variant="primary" shortcut="D" onclick={() => desk.rehearse()}>
            {m.mistakes.tryIt}
          </Button>
        {/if}
        {#if mistake.line.length > 1}
          <Button size="small" shortcut="S" pressed={desk.showsLine} onclick={() => desk.toggleLine()}>
            {m.mistakes.showLine}
          </Button>
        {/if}
        {#if desk.showsLine}
          <Button size="small" onclick={() => desk.stepThrough()}>{m.fate.playOut}</Button>
        {:else}
          <Button size="small" variant="quiet" onclick={() => dismiss(mistake).catch(reportFault)}>
            {m.mistakes.dismiss}
          </Button>
        {/if}
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    border-radius: var(--radius);
  }
  .is-open {
    margin-block: var(--space-1);
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px var(--line),
      var(--shadow-sm);
  }
  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--control);
    padding: 0 var(--space-2);
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }
  li:not(.is-open) .row:hover {
    background: var(--hover);
  }
  .move {
    flex: none;
    min-width: 1.8em;
    text-align: end;
  }
  .name {
    font-weight: 500;
  }
  .cost {
    margin-left: auto;
    color: var(--bad);
    font-weight: 600;
  }
  .detail {
    display: grid;
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
