<script lang="ts">
  import { isInTrial } from '../../core/record/cursor.ts';
  import { commentOf } from '../../core/record/edit.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as katago } from '../i18n/katago/index.ts';
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Stone from '../ui/Stone.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { view } from './view.svelte.ts';
  import {
    describeCost,
    describeLead,
    describeMove,
    nameOfPoint,
    nameOfRules,
    readIntent,
  } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const { game, scene } = $derived(desk);
  const { cursor, step, position, terrain } = $derived(scene);
  const lead = $derived(
    desk.opinion.at(cursor.index)?.lead ??
      (isInTrial(cursor) ? null : desk.leadAt(cursor.index)) ??
      desk.score?.lead ??
      null,
  );
  const loss = $derived(desk.opinion.describeLoss(step.number));
  const isOver = $derived(
    step.number > 0 &&
      cursor.index === cursor.line.last &&
      !isInTrial(cursor) &&
      game.isOnMainLine &&
      !game.isRecording,
  );
  const showsOutcome = $derived(isOver || desk.tab === 'score');
  const made = $derived(desk.mistakes.madeAt(step.node));
  const sentence = $derived(describeMove(scene, desk.inquiry.effect));
  const intent = $derived(readIntent(scene, view.showsTerrain && !desk.mistake));
  /** A move that changes a fight is not "an endgame move" or "a big point", whatever the ground about it. */
  const account = $derived(made || (intent?.isQuiet && sentence) ? '' : intent?.sentence);
  const comment = $derived(desk.tab === 'notes' ? '' : commentOf(game.edited(step).node));
</script>

<div class="caption">
  <div class="head">
    <h2>{step.number === 0 ? m.move.start : m.move.title(step.number)}</h2>
    {#if step.move}
      <span>
        <Stone colour={step.move.colour} label={common.colour(step.move.colour)} />
        {nameOfPoint(position, step.move.point)}
      </span>
      {#if loss && !made}<span class="small muted numeric" title={katago.review.loss}>{loss}</span>{/if}
    {/if}
    {#if made}
      <button class="aside made small truncate" onclick={() => desk.show(made)}>
        {m.mistakes.names[made.kind]}
        {describeCost(made)}
      </button>
    {:else if lead !== null && step.number > 0 && !showsOutcome}
      <span class="aside small muted numeric">{describeLead(lead)}</span>
    {/if}
  </div>
  <div class="words">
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
    {:else if step.number === 0}
      {#if !game.isRecording}<p class="small muted">{m.move.startHint}</p>{/if}
    {:else}
      {#if sentence}<p>{sentence}</p>{/if}
      {#if account}<p class="small muted">{account}</p>{/if}
    {/if}
  </div>
  {#if comment}
    <button class="comment small" title={m.tabs.notes} onclick={() => (desk.tab = 'notes')}>
      <span>{comment}</span>
    </button>
  {/if}
</div>

<style>
  .caption {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .head {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    white-space: nowrap;
  }
  h2 {
    font-size: var(--text-lg);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .head :global(.stone) {
    margin-right: 0.15em;
  }
  .aside {
    margin-left: auto;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }
  .made {
    color: var(--bad);
    font-weight: 600;
  }
  .made:hover {
    text-decoration: underline;
  }
  /* Room for three lines, so that the heading stays where it is from move to move. */
  .words {
    min-height: calc(4.4 * var(--text-md));
  }
  .comment {
    padding-left: var(--space-2);
    border-left: 2px solid var(--accent);
  }
  .comment span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: pre-line;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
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
