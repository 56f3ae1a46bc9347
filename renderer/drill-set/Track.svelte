<script lang="ts">
  import { settings } from '../app/settings.svelte.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import Progress from '../ui/Progress.svelte';
  import Mark, { type MarkKind } from './Mark.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting }: { sitting: Sitting } = $props();

  /** More marks than fit on a line give way to a bar. */
  const MAX_MARKS = 20;

  const repeated = (kind: MarkKind, count: number): MarkKind[] =>
    new Array<MarkKind>(Math.max(0, count)).fill(kind);

  const marks = $derived([
    ...repeated('earlier', settings.guest ? 0 : sitting.earlier),
    ...sitting.played.map(({ solved }): MarkKind => (solved ? 'solved' : 'missed')),
    ...repeated('current', sitting.played.at(-1)?.dealt === sitting.current ? 0 : 1),
    ...repeated('ahead', sitting.ahead),
  ]);
  const place = $derived(m.place(marks.length - sitting.ahead, marks.length));
</script>

<div class="track">
  {#if marks.length <= MAX_MARKS}
    <div class="marks">
      {#each marks as kind, i (i)}<Mark {kind} />{/each}
    </div>
  {:else}
    <Progress label={place} value={marks.length - sitting.ahead - 1} max={marks.length} />
  {/if}
  <p class="small muted numeric">{place}</p>
</div>

<style>
  .track {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }
  .marks {
    display: grid;
    grid-auto-columns: minmax(0, 1.125rem);
    grid-auto-flow: column;
    gap: 2px;
  }
  .marks :global(svg) {
    width: 100%;
  }
</style>
