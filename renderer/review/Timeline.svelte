<script lang="ts">
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { endTrial, goTo } from '../../core/record/cursor.ts';
  import { wheelStepper } from '../board/pointing.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/review/index.ts';
  import type { Desk } from './desk.svelte.ts';
  import { scaleOf, spread } from './graph.ts';
  import { describeCost, describeLead } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const id = $props.id();

  /** In pixels: the room for a mark's label, and how far its middle is from the graph's edge. */
  const LABEL = { width: 38, inset: 10 };
  const MOVE_SPACINGS = [10, 20, 50, 100, 500];
  const MOST_MOVE_RULES = 8;

  const { game, atlas, leads, curve: heights } = $derived(desk);
  const { line, index } = $derived(endTrial(game.cursor));
  const { top, bottom, rules } = $derived(scaleOf(heights));

  let width = $state(0);
  let height = $state(0);
  const x = (step: number): number => (width * step) / Math.max(1, line.last);
  const y = (lead: number): number => (height * (top - lead)) / (top - bottom);

  const curve = $derived(
    heights.map((lead, step) => `${x(step).toFixed(1)} ${y(lead).toFixed(1)}`).join('L'),
  );
  const moveRules = $derived.by(() => {
    const moves = line.steps[line.last].number;
    const spacing = MOVE_SPACINGS.find((each) => moves / each <= MOST_MOVE_RULES) ?? moves;
    return Array.from({ length: Math.floor(moves / spacing - 0.3) }, (_, i) => (i + 1) * spacing);
  });
  /** Black's mistakes are labelled on Black's side of the graph, and White's on White's. */
  const marks = $derived(
    [BLACK, WHITE].flatMap((colour) => {
      const own = desk.mistakes.all.filter(
        (each) => each.colour === colour && line.nodes[each.index] === each.node,
      );
      const places = own.map((mistake) => x(mistake.index));
      return spread(places, LABEL.width, width).map((left, i) => ({
        mistake: own[i],
        left,
        top: colour === BLACK ? LABEL.inset : height - LABEL.inset,
        at: `${places[i]} ${y(heights[own[i].index] ?? 0)}`,
      }));
    }),
  );

  let pointed = $state<number | null>(null);

  function describe(at: number): string {
    const lead = desk.leadAt(at);
    const { number } = line.steps[at];
    const move = `${m.move.title(number)} ${desk.opinion.describeLoss(number, 'record')}`.trim();
    return lead === null ? move : `${move} · ${describeLead(lead)}`;
  }

  function point({ clientX, currentTarget, pointerId }: PointerEvent & { currentTarget: HTMLElement }): void {
    const bounds = currentTarget.getBoundingClientRect();
    const step = Math.round(((clientX - bounds.left) / bounds.width) * line.last);
    pointed = Math.max(0, Math.min(line.last, step));
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    desk.playback.isPlaying = false;
    game.cursor = goTo(endTrial(game.cursor), pointed);
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event);
  }

  const onwheel = wheelStepper((by) => desk.stepBy(by));
</script>

{#snippet needle(step: number, isPointed: boolean)}
  <div class={['needle', { 'is-pointed': isPointed }]} style:translate="{x(step)}px">
    {#if step < heights.length}<span style:translate="0 {y(heights[step])}px"></span>{/if}
  </div>
{/snippet}

<div class="timeline" {onwheel}>
  <div class="scale numeric" aria-hidden="true">
    {#each rules as lead (lead)}
      <span class={[lead > 0 && 'is-black', lead < 0 && 'is-white']} style:top="{y(lead)}px">
        {lead === 0 ? 0 : m.transport.rule(lead > 0, Math.abs(lead))}
      </span>
    {/each}
  </div>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <!-- The screen's own keys move it. -->
    <div
      class="graph"
      role="slider"
      tabindex="0"
      aria-label={m.transport.timeline}
      aria-valuemin={0}
      aria-valuemax={line.last}
      aria-valuenow={index}
      aria-valuetext={describe(index)}
      aria-busy={leads.includes(null) && !atlas.fault}
      onpointerdown={press}
      onpointermove={point}
      onpointerleave={() => (pointed = null)}
    >
      <svg aria-hidden="true">
        <linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y1={y(0) - 1} y2={y(0) + 1}>
          <stop class="black" offset="0.5" />
          <stop class="white" offset="0.5" />
        </linearGradient>
        {#each moveRules as move (move)}
          {const at = $derived(x(line.indexOfMove(move)))}
          <path class="rule" d="M{at} 0V{height}" />
          <text x={at + 4} y={height - 4}>{formatNumber(move)}</text>
        {/each}
        {#if desk.areLeadsKataGos}<text x={4} y={height - 4}>KataGo</text>{/if}
        {#each rules as lead (lead)}
          <path class={['rule', lead === 0 && 'is-level']} d="M0 {y(lead)}H{width}" />
        {/each}
        {#if curve}
          <path d="M{curve}V{y(0)}H0z" fill="url(#{id})" fill-opacity="0.22" />
          <path class="curve" d="M{curve}" stroke="url(#{id})" />
        {/if}
        {#each marks as { mistake, left, top, at } (mistake.move)}
          <path class="stem" d="M{left} {top}L{at}" />
          <path class="spot" d="M{at}h0" />
        {/each}
      </svg>
      {@render needle(index, false)}
      {#if pointed !== null && pointed <= line.last}
        {@render needle(pointed, true)}
        <span class="tip small numeric" style:--at="{(100 * x(pointed)) / width}%">{describe(pointed)}</span>
      {/if}
    </div>
    {#each marks as { mistake, left, top } (mistake.move)}
      {const label = $derived(
        m.mistakes.mark(m.mistakes.names[mistake.kind], common.colour(mistake.colour), mistake.move),
      )}
      <button
        class={['mark numeric', mistake.colour === WHITE && 'is-white']}
        style:left="{left}px"
        style:top="{top}px"
        title={label}
        aria-label="{label} {describeCost(mistake)}"
        aria-current={mistake.index === index}
        onclick={() => desk.show(mistake)}
      >
        {describeCost(mistake)}
      </button>
    {/each}
  </div>
</div>

<style>
  .timeline {
    display: grid;
    grid-template: minmax(0, 1fr) / 2.9rem minmax(0, 1fr);
  }
  .scale,
  .plot,
  .graph {
    position: relative;
    height: 100%;
  }
  .scale span {
    position: absolute;
    right: var(--space-1);
    color: var(--ink-soft);
    font-size: 0.6875rem;
    line-height: 1;
    white-space: nowrap;
    translate: 0 -50%;
  }
  .scale .is-black {
    color: var(--black-hue);
  }
  .scale .is-white {
    color: color-mix(in srgb, var(--white-hue) 85%, var(--ink));
  }
  .graph {
    border-radius: var(--radius-sm);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    cursor: pointer;
    user-select: none;
    touch-action: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    will-change: transform;
  }
  text {
    fill: var(--ink-soft);
    font-size: 0.6875rem;
  }
  .black {
    stop-color: var(--black-hue);
  }
  .white {
    stop-color: var(--white-hue);
  }
  .rule {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }
  .is-level {
    stroke: var(--line-strong);
  }
  .curve {
    fill: none;
    stroke-width: 1.75;
    stroke-linejoin: round;
  }
  .stem,
  .spot {
    stroke: var(--bad);
    stroke-linecap: round;
  }
  .spot {
    stroke-width: 7;
  }
  .needle {
    position: absolute;
    inset-block: 0;
    left: -1px;
    width: 2px;
    background: var(--accent);
    forced-color-adjust: none;
    will-change: translate;
  }
  .needle span {
    position: absolute;
    top: -4px;
    left: -3px;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: inherit;
  }
  .is-pointed {
    background: var(--line-strong);
  }
  .mark {
    position: absolute;
    min-width: 2rem;
    height: 1.125rem;
    padding: 0 0.25rem;
    border: 0;
    border-radius: 1rem;
    background: var(--slate);
    color: var(--shell);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1;
    box-shadow: 0 0 0 1px var(--line-strong);
    translate: -50% -50%;
  }
  .mark.is-white {
    background: var(--shell);
    color: var(--slate);
  }
  .mark:hover,
  .mark[aria-current='true'] {
    box-shadow: 0 0 0 2px var(--bad);
  }
  .tip {
    position: absolute;
    z-index: 2;
    bottom: calc(100% + var(--space-1));
    left: var(--at);
    padding: 0.1em 0.6em;
    border-radius: var(--radius-sm);
    background: var(--ink);
    color: var(--paper);
    white-space: nowrap;
    translate: calc(-1 * var(--at));
    pointer-events: none;
  }
</style>
