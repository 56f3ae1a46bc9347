<script lang="ts">
  import { BLACK, opposite, WHITE, type Colour } from '../../core/board/colour.ts';
  import { makeVertex, PASS, type Point } from '../../core/board/point.ts';
  import type { ConsideredMove } from '../../core/katago/analysis.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatPercent } from '../i18n/format.ts';
  import { m } from '../i18n/katago/index.ts';
  import type { OpenGame } from '../review/game.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Stone from '../ui/Stone.svelte';
  import Switch from '../ui/Switch.svelte';
  import { letterOf, SMALLEST_LOSS, tenths } from './display.ts';
  import type { Opinion } from './opinion.svelte.ts';
  import Standing from './Standing.svelte';
  import Starting from './Starting.svelte';
  import Trouble from './Trouble.svelte';

  const { game, opinion }: { game: OpenGame; opinion: Opinion } = $props();

  const SHOWN_MOVES = 6;

  const { move, number, toPlay } = $derived(game.step);
  const { status, review } = $derived(opinion);
  const analysis = $derived(opinion.at(game.cursor.index));
  const verdict = $derived(move && opinion.verdictOn(number));
  const isOutdone = $derived.by(() => {
    const finished = review?.isDue ? null : review?.finished;
    return (
      finished && status?.ready && (finished.network !== status.ready || finished.visits < status.visits)
    );
  });

  const nameOf = (point: Point): string => (point === PASS ? m.review.pass : makeVertex(game.size, point));
  const leaderOf = (lead: number): Colour => (lead > 0 ? BLACK : WHITE);
  const describeLead = (lead: number): string =>
    lead === 0 ? m.review.even : m.review.lead(common.colour(leaderOf(lead)), tenths(Math.abs(lead)));

  function playOut({ line }: ConsideredMove, first: Colour): void {
    game.tryLine(line.map((point, i) => ({ point, colour: i % 2 === 0 ? first : opposite(first) })));
  }

  function playInstead(best: ConsideredMove, colour: Colour): void {
    game.stepBy(-1);
    playOut(best, colour);
  }
</script>

<div class="stack panel">
  <Standing {opinion} game={game.id} />
  {#if opinion.refusal && !status?.fault}<Trouble fault={opinion.refusal} />{/if}

  {#if analysis}
    {const leader = $derived(leaderOf(analysis.lead))}
    <div>
      <p class="lead numeric">
        {#if analysis.lead !== 0}<Stone colour={leader} />{/if}
        <strong>{describeLead(analysis.lead)}</strong>
        <span class="muted small">
          {m.review.chance(formatPercent(leader === BLACK ? analysis.winrate : 1 - analysis.winrate))}
        </span>
      </p>
      {#if move && verdict}
        {const { loss, best } = $derived(verdict)}
        <p class="verdict">
          {#if best?.point === move.point}
            {m.review.wasBest(nameOf(move.point))}
          {:else if loss < SMALLEST_LOSS}
            {m.review.fine(nameOf(move.point))}
          {:else}
            {m.review.lost(nameOf(move.point), tenths(loss))}
            {#if best}
              <Button size="small" onclick={() => playInstead(best, move.colour)}>
                {m.review.better(nameOf(best.point))}
              </Button>
            {/if}
          {/if}
        </p>
      {/if}
    </div>

    {#if analysis.candidates.length > 0}
      <section aria-label={m.review.best(common.colour(toPlay))}>
        <h2 class="small muted">{m.review.best(common.colour(toPlay))}</h2>
        <ol>
          {#each analysis.candidates as candidate, rank (candidate.point)}
            {const { point, lead, line } = $derived(candidate)}
            <li>
              <button title={m.review.play(nameOf(point))} onclick={() => playOut(candidate, toPlay)}>
                <span class={['letter', { 'is-best': rank === 0 }]} aria-hidden="true">{letterOf(rank)}</span>
                <strong>{nameOf(point)}</strong>
                <span class="muted small truncate">
                  {#if point === opinion.next}({m.review.played}){/if}
                  {line.slice(1, SHOWN_MOVES).map(nameOf).join(' ')}
                </span>
                <span class="numeric small">{describeLead(lead)}</span>
              </button>
            </li>
          {/each}
        </ol>
      </section>
    {/if}
  {:else if opinion.isThinking}
    {#if !review?.isDue}
      {#if status?.isStarting}<Starting />{:else}<Busy text={m.review.thinking} />{/if}
    {/if}
  {:else if review && !review.fault}
    <p class="muted">{m.review.unseen}</p>
  {/if}

  {#if review && !review.fault}
    <div class="layers">
      <Switch
        label={m.review.showsMoves}
        checked={settings.katagoMoves}
        onchange={(katagoMoves) => changeSettings({ katagoMoves })}
      />
      <Switch
        label={m.review.showsOwnership}
        checked={settings.katagoOwnership}
        onchange={(katagoOwnership) => changeSettings({ katagoOwnership })}
      />
    </div>
  {/if}
  {#if analysis}
    <p class="source cluster small muted">
      <span>{m.review.by(analysis.network, analysis.visits)}</span>
      {#if isOutdone}<Button size="small" onclick={() => opinion.want(true)}>{m.review.again}</Button>{/if}
    </p>
  {/if}
</div>

<style>
  .lead {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-lg);
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    min-height: var(--control-sm);
    margin-top: var(--space-1);
  }

  h2 {
    font-family: var(--font-text);
    font-weight: 600;
  }

  ol {
    margin-top: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li button {
    display: grid;
    grid-template-columns: auto 2.5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--control);
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
  }

  li button:hover {
    background: var(--hover);
  }

  .letter {
    display: grid;
    place-items: center;
    width: 1.35rem;
    height: 1.35rem;
    border-radius: 50%;
    background: var(--sunken);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .is-best {
    background: var(--accent);
    color: var(--on-accent);
  }

  .layers {
    display: grid;
    gap: var(--space-2);
  }

  .source {
    overflow-wrap: anywhere;
  }
</style>
