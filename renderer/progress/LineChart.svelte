<script lang="ts" module>
  export interface ChartPoint {
    readonly x: number;
    readonly y: number;
    /** Half the height of the band drawn round the line. */
    readonly spread?: number;
    /** Names the point's place along the axis. */
    readonly label: string;
  }
</script>

<script lang="ts">
  import { roundTicks, scale } from './scale.ts';

  interface Props {
    /** At least one, from left to right. */
    points: readonly ChartPoint[];
    format: (value: number) => string;
    fromZero?: boolean;
  }

  const { points, format, fromZero = false }: Props = $props();

  const HEIGHT = 200;
  const MARGIN = { left: 44, right: 10, top: 24, bottom: 24 };
  /** Beyond this many, dots would hide the line. */
  const MAX_DOTS = 24;

  let width = $state(0);
  let pointer = $state<number | null>(null);

  const lowOf = ({ y, spread = 0 }: ChartPoint): number => y - spread;
  const highOf = ({ y, spread = 0 }: ChartPoint): number => y + spread;

  const first = $derived(points[0]);
  const last = $derived(points[points.length - 1]);
  const ticks = $derived(
    roundTicks(fromZero ? 0 : Math.min(...points.map(lowOf)), Math.max(...points.map(highOf))),
  );
  const toX = $derived(scale(first.x, last.x, MARGIN.left + MARGIN.right, width - MARGIN.right));
  const toY = $derived(scale(ticks[0], ticks[ticks.length - 1], HEIGHT - MARGIN.bottom, MARGIN.top));
  const trace = (yOf: (point: ChartPoint) => number): string[] =>
    points.map((point) => `${toX(point.x).toFixed(1)},${toY(yOf(point)).toFixed(1)}`);

  const pointed = $derived.by(() => {
    const x = pointer;
    if (x === null) return null;
    return points.reduce((a, b) => (Math.abs(toX(b.x) - x) < Math.abs(toX(a.x) - x) ? b : a));
  });
  const dots = $derived(points.length <= MAX_DOTS ? points : [last]);
</script>

<div bind:clientWidth={width}>
  <svg
    width="100%"
    height={HEIGHT}
    aria-hidden="true"
    onpointermove={(event) => (pointer = event.offsetX)}
    onpointerleave={() => (pointer = null)}
  >
    {#each ticks as tick (tick)}
      <line x1={MARGIN.left} x2={width} y1={toY(tick)} y2={toY(tick)} />
      <text x={MARGIN.left - 8} y={toY(tick)} dy="0.35em" text-anchor="end">{format(tick)}</text>
    {/each}
    <polygon points={[...trace(highOf), ...trace(lowOf).reverse()].join(' ')} />
    <polyline points={trace(({ y }) => y).join(' ')} />
    {#each dots as { x, y }, i (i)}<circle cx={toX(x)} cy={toY(y)} r="3.5" />{/each}
    <text x={MARGIN.left} y={HEIGHT - 4}>{first.label}</text>
    {#if last.label !== first.label}<text x={width} y={HEIGHT - 4} text-anchor="end">{last.label}</text>{/if}
    {#if pointed}
      {const x = $derived(toX(pointed.x))}
      <line class="rule" x1={x} x2={x} y1={MARGIN.top} y2={HEIGHT - MARGIN.bottom} />
      <circle cx={x} cy={toY(pointed.y)} r="5" />
      <text class="reading" {x} y="13" text-anchor={x > width / 2 ? 'end' : 'start'}>
        {pointed.label} · {format(pointed.y)}
      </text>
    {/if}
  </svg>
</div>

<style>
  svg {
    display: block;
  }
  svg * {
    pointer-events: none;
  }
  line {
    stroke: var(--line);
    shape-rendering: crispEdges;
  }
  .rule {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
    font-variant-numeric: tabular-nums;
  }
  .reading {
    fill: var(--ink);
    font-weight: 600;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.12;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
    stroke: var(--surface);
    stroke-width: 1.5;
  }
</style>
