<script lang="ts">
  import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
  import { xOf, yOf, type Area, type Point } from '../../core/board/point.ts';
  import { stonesOf, type Position } from '../../core/board/position.ts';
  import { isShown, makeFrame } from './frame.ts';
  import { CENTRING, coordinatesOf, dotsPath, gridPaths, labelSize, SHAPES, starsPath } from './paths.ts';

  interface Props {
    position: Position;
    crop?: Area | null;
    /** Stones that carry a triangle. */
    marked?: readonly Point[];
    numbers?: ReadonlyMap<Point, number | string>;
    /** Black on white, for paper. */
    plain?: boolean;
    /** Without one, screen readers pass over it. */
    label?: string;
  }

  const { position, crop = null, marked = [], numbers, plain = false, label }: Props = $props();

  const frame = $derived(makeFrame(position, crop, false));
  const lines = $derived(gridPaths(frame));
  const stones = (colour: Colour): string =>
    dotsPath(
      position,
      stonesOf(position, colour).filter((point) => isShown(frame, point)),
    );
  const triangles = (colour: Colour): string =>
    marked
      .filter((point) => position.cells[point] === colour && !numbers?.has(point))
      .map((point) => `M${coordinatesOf(position, point)}${SHAPES.triangle}`)
      .join('');
  const whiteStones = $derived(stones(WHITE));
</script>

<!-- A dozen elements whatever the position, so that a grid of them scrolls smoothly. -->
<svg class={{ plain }} viewBox={frame.viewBox} role="img" aria-label={label} aria-hidden={!label}>
  <rect {...frame.box} rx="0.12" />
  <path class="lines" d={lines.inner} />
  <path class="lines edge" d={lines.outer} />
  <path class="stars" d={starsPath(frame)} />
  <path class="slate" d={stones(BLACK)} />
  <path class="rim" d={whiteStones} />
  <path class="shell" d={whiteStones} />
  <path class="on-slate" d={triangles(BLACK)} />
  <path class="on-shell" d={triangles(WHITE)} />
  {#each numbers ?? [] as [point, number] (point)}
    <text
      dy={CENTRING}
      class={[
        position.cells[point] === BLACK ? 'on-slate' : 'on-shell',
        { 'on-lines': !position.cells[point] },
      ]}
      x={xOf(position, point)}
      y={yOf(position, point)}
      font-size={labelSize(String(number))}
    >
      {number}
    </text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    forced-color-adjust: none;
  }
  .plain {
    --wood: #fff;
    --board-ink: #000;
    --slate: #000;
    --shell: #fff;
  }
  rect {
    fill: var(--wood);
  }
  .lines {
    stroke: var(--board-ink);
    stroke-opacity: 0.5;
    stroke-width: 0.75;
    stroke-linecap: butt;
    vector-effect: non-scaling-stroke;
  }
  .edge {
    stroke-opacity: 0.85;
    stroke-width: 1.25;
  }
  .stars {
    stroke: var(--board-ink);
    stroke-width: 0.2;
  }
  .slate {
    stroke: var(--slate);
    stroke-width: 0.96;
  }
  .rim {
    stroke: var(--board-ink);
    stroke-opacity: 0.7;
    stroke-width: 0.97;
  }
  .shell {
    stroke: var(--shell);
    stroke-width: 0.88;
  }
  .plain .rim {
    stroke-opacity: 1;
  }
  .plain .shell {
    stroke-width: 0.84;
  }
  .on-slate {
    fill: var(--shell);
  }
  .on-shell {
    fill: var(--slate);
  }
  .on-lines {
    stroke: var(--wood);
    stroke-width: 0.45;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  text {
    font-weight: 600;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
</style>
