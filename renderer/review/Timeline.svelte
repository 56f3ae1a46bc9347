<script lang="ts">
  import { WHITE } from '../../core/board/colour.ts';
  import { endTrial, goTo } from '../../core/record/cursor.ts';
  import { wheelStepper } from '../board/pointing.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import type { Desk } from './desk.svelte.ts';
  import { describeLead } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const id = $props.id();

  /** Less than this would make the small swings of a close game look like a rout. */
  const SMALLEST_SCALE = 15;

  /** The lead at which the graph reaches its edge. */
  const scaleOf = (leads: readonly (number | null)[]): number =>
    leads.reduce((largest: number, lead) => Math.max(largest, Math.abs(lead ?? 0)), SMALLEST_SCALE);

  /**
   * The curve of Black's lead, and the area between it and level, as far as it is known without a gap. A step is
   * one unit wide, and the height runs from -1, where Black leads by `scale`, to 1.
   */
  function graphPaths(leads: readonly (number | null)[], scale: number): { curve: string; area: string } {
    const gap = leads.indexOf(null);
    const known = gap < 0 ? leads : leads.slice(0, gap);
    if (known.length === 0) return { curve: '', area: '' };
    // Every move gains for its own side, so each is averaged with the one before, or the curve would be a saw.
    const heightAt = (index: number): number =>
      -((known[index] ?? 0) + (known[Math.max(0, index - 1)] ?? 0)) / 2 / scale;
    const curve = `M${known.map((_, index) => `${index} ${heightAt(index).toFixed(3)}`).join('L')}`;
    return { curve, area: `${curve}V0H0z` };
  }

  const { game, atlas } = $derived(desk);
  const { line, index } = $derived(endTrial(game.cursor));
  const width = $derived(Math.max(1, line.last));
  const leads = $derived(atlas.leadsOf(line, game.info));
  const { curve, area } = $derived(graphPaths(leads, scaleOf(leads)));

  let pointed = $state<number | null>(null);

  function describe(at: number): string {
    const lead = leads[at];
    const move = m.move.title(line.steps[at].number);
    return lead === null ? move : `${move} · ${describeLead(lead)}`;
  }

  function point({ clientX, currentTarget, pointerId }: PointerEvent & { currentTarget: HTMLElement }): void {
    const bounds = currentTarget.getBoundingClientRect();
    pointed = Math.max(0, Math.min(line.last, Math.round(((clientX - bounds.left) / bounds.width) * width)));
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

<div class="timeline" {onwheel}>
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
    <svg viewBox="0 -1.1 {width} 2.2" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y1="-1" y2="1">
        <stop class="black" offset="0.5" />
        <stop class="white" offset="0.5" />
      </linearGradient>
      <path class="level" d="M0 0H{width}" />
      <path d={area} fill="url(#{id})" fill-opacity="0.3" />
      <path class="curve" d={curve} stroke="url(#{id})" />
    </svg>
    <div class="needle" style:left="{(100 * index) / width}%"></div>
    {#if pointed !== null && pointed <= line.last}
      <div class="needle is-pointed" style:left="{(100 * pointed) / width}%"></div>
      <span class="tip small numeric" style:--at="{(100 * pointed) / width}%">{describe(pointed)}</span>
    {/if}
  </div>
  {#each desk.misses.all.filter((miss) => line.nodes[miss.index] === miss.node) as miss (miss.move)}
    {const label = $derived(m.misses.mark(m.misses.names[miss.kind], common.colour(miss.colour), miss.move))}
    <button
      class={['miss', miss.colour === WHITE && 'is-white']}
      style:left="{(100 * miss.index) / width}%"
      title={label}
      aria-label={label}
      onclick={() => desk.misses.show(miss)}
    >
      !
    </button>
  {/each}
</div>

<style>
  .timeline {
    position: relative;
  }
  .graph {
    position: relative;
    height: 100%;
    border-radius: var(--radius-sm);
    background: var(--sunken);
    cursor: pointer;
    user-select: none;
    touch-action: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    will-change: transform;
  }
  .black {
    stop-color: var(--black-hue);
  }
  .white {
    stop-color: var(--white-hue);
  }
  .level,
  .curve {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .level {
    stroke: var(--line-strong);
    stroke-opacity: 0.6;
  }
  .curve {
    stroke-width: 1.25;
  }
  .needle {
    position: absolute;
    inset-block: -2px;
    width: 2px;
    margin-left: -1px;
    border-radius: 1px;
    background: var(--ink);
    forced-color-adjust: none;
  }
  .is-pointed {
    opacity: 0.3;
  }
  /* Black's mistakes stand on Black's side of the graph, and White's on White's. */
  .miss {
    position: absolute;
    top: -0.3rem;
    width: 1.125rem;
    height: 1.125rem;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--slate);
    color: var(--shell);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1;
    box-shadow: 0 0 0 2px var(--bad);
    translate: -50%;
  }
  .is-white {
    inset-block: auto -0.3rem;
    background: var(--shell);
    color: var(--slate);
  }
  .tip {
    position: absolute;
    z-index: 2;
    bottom: calc(100% + var(--space-2));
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
