<script lang="ts">
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Desk } from './desk.svelte.ts';
  import TurningPoint from './TurningPoint.svelte';
  import { describeStory } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const { mistakes, story } = $derived(desk);
  const swing = $derived(story?.find((fact) => fact.kind === 'swing'));
  const isStored = $derived(desk.game.id !== null && !desk.game.isRecording);
</script>

{#if story}
  <p class="story" aria-busy={story.length === 1 && !mistakes.error}>{describeStory(story, mistakes.me)}</p>
  {#if swing}
    <div>
      <Button size="small" onclick={() => mistakes.goBefore(swing.from)}>
        {m.mistakes.goTo(swing.from)}
      </Button>
    </div>
  {/if}
{:else if !isStored || mistakes.mainLine.last === 0}
  <p class="muted">{m.mistakes.noStory}</p>
{/if}

{#each mistakes.sides as { colour, list } (colour)}
  {#if list.length > 0}
    <section>
      <h2 class="small muted">
        {colour === mistakes.me ? m.mistakes.mine : m.mistakes.of(common.colour(colour))}
        <span aria-hidden="true">{m.mistakes.cost}</span>
      </h2>
      <ol>
        {#each list as mistake (mistake.move)}<TurningPoint {desk} {mistake} />{/each}
      </ol>
    </section>
  {/if}
{/each}

{#if mistakes.error}
  <Notice tone="bad" title={m.mistakes.failed}>
    {describeFault(mistakes.error, m.faults)}
    {#snippet actions()}<Button size="small" onclick={() => mistakes.retry()}>
        {common.retry}
      </Button>{/snippet}
  </Notice>
{:else if mistakes.isScanning}
  <Busy text={m.mistakes.scanning} />
{:else if isStored && mistakes.all.length === 0}
  <p class="small muted">{m.mistakes.none}</p>
{/if}

<style>
  .story {
    font: 400 1.0625rem / 1.5 var(--font-title);
    font-variant-numeric: lining-nums;
  }
  @container board-layout (height < 46rem) {
    .story {
      font-size: var(--text-md);
      line-height: 1.4;
    }
  }
  h2 {
    display: flex;
    justify-content: space-between;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    font-family: var(--font-text);
    font-weight: 500;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: var(--space-1) 0 0;
    padding: 0;
    list-style: none;
  }
</style>
