<script lang="ts">
  import { isInTrial } from '../../core/record/cursor.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Stone from '../ui/Stone.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { describeLead, nameOfPoint, nameOfRules, readIntent } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const { game, scene, inquiry } = $derived(desk);
  const { cursor, step, position, terrain } = $derived(scene);
  const lead = $derived(desk.score?.lead ?? null);
  const isOver = $derived(
    step.number > 0 &&
      cursor.index === cursor.line.last &&
      !isInTrial(cursor) &&
      game.isOnMainLine &&
      !game.isRecording,
  );
  const showsOutcome = $derived(isOver || desk.tab === 'score');
</script>

<div class="story">
  <div class="head">
    <h2>{step.number === 0 ? m.move.start : m.move.title(step.number)}</h2>
    {#if step.move}
      <span>
        <Stone colour={step.move.colour} label={common.colour(step.move.colour)} />
        {nameOfPoint(position, step.move.point)}
      </span>
    {/if}
    {#if lead !== null && step.number > 0 && !showsOutcome}<span class="lead small muted numeric">
        {describeLead(lead)}
      </span>{/if}
  </div>
  {#if desk.score && showsOutcome}
    <dl>
      <div>
        <dt class="small muted">
          {terrain?.count ? m.score.count : m.score.estimate} · {nameOfRules(game.info)}
        </dt>
        <dd>{describeLead(desk.score.lead)}</dd>
      </div>
      <div>
        <dt class="small muted">{m.score.recorded}</dt>
        <dd>{game.info.result === null ? m.score.noResult : library.result(game.info.result)}</dd>
      </div>
    </dl>
  {:else if !desk.miss}
    <p class={{ 'small muted': step.number === 0 }}>
      {step.number > 0 ? readIntent(scene)?.sentence : game.isRecording ? '' : m.move.startHint}
    </p>
    <div class="cluster">
      <Button size="small" onclick={() => inquiry.askBigPoints()}>{m.advice.bigPoints}</Button>
      <Button size="small" onclick={() => inquiry.askReinforcement()}>{m.advice.reinforce}</Button>
    </div>
  {/if}
</div>

<style>
  .story {
    display: grid;
    gap: var(--space-1);
  }
  .head {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-lg);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .head :global(.stone) {
    margin-right: 0.15em;
  }
  .lead {
    margin-left: auto;
  }
  /* Room for two lines, so that nothing below jumps from move to move. */
  p {
    min-height: calc(3 * var(--text-md));
  }
  dl {
    display: flex;
    gap: var(--space-5);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dd {
    font-weight: 600;
  }
</style>
