<script lang="ts">
  import { drawFlatStones, drawGrid } from '../../core/board/drawing.ts';
  import { makeFrame } from '../../core/board/frame.ts';
  import type { Area, Point } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';
  import Drawing from './Drawing.svelte';
  import { allMarks, type Mark } from './marks.ts';
  import Marks from './Marks.svelte';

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
  const targets = $derived(
    marked.filter((point) => !numbers?.has(point)).map((point): Mark => ({ point, kind: 'target' })),
  );
</script>

<!-- The board as a still picture, for a thumbnail or for paper. -->
<svg class={{ plain }} viewBox={frame.viewBox} role="img" aria-label={label} aria-hidden={!label}>
  <rect {...frame.box} rx="0.12" />
  <Drawing pieces={[drawGrid(frame, 'fine'), drawFlatStones(frame, position.cells, plain)]} />
  <Marks size={position} cells={position.cells} marks={allMarks(position.cells, targets, numbers, null)} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    color: var(--board-ink);
    text-rendering: geometricPrecision;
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
</style>
