<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { EMPTY, type Colour } from '../../core/board/colour.ts';
  import { drawGrid, drawOutline, drawStones } from '../../core/board/drawing.ts';
  import { isShown, makeFrame } from '../../core/board/frame.ts';
  import type { Area, Point } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { m } from '../i18n/board/index.ts';
  import CursorKeys from './CursorKeys.svelte';
  import Drawing from './Drawing.svelte';
  import Lines from './Lines.svelte';
  import { allMarks, type ExtraStone, type Mark, type Stroke } from './marks.ts';
  import Marks from './Marks.svelte';
  import Pointer from './Pointer.svelte';
  import { Pointing } from './pointing.svelte.ts';
  import Wood from './Wood.svelte';

  interface Props {
    position: Position;
    /** Says what the board shows, for screen readers. */
    label: string;
    crop?: Area | null;
    /** By default, as the settings say. */
    coordinates?: boolean;
    lastMove?: Point | null;
    marks?: readonly Mark[];
    numbers?: ReadonlyMap<Point, number | string>;
    /** Stones drawn besides the position's, or in their place. */
    extra?: readonly ExtraStone[];
    /** Stones that are not drawn, for reading them out in the head. */
    hidden?: readonly Point[];
    /** Stones that are drawn thin, as dead ones are. */
    faded?: readonly Point[];
    /** Stones that have one line drawn round them all. */
    outlined?: readonly Point[];
    /** A ladder's path. */
    path?: readonly Point[];
    strokes?: readonly Stroke[];
    highlight?: Area | null;
    /** The colour of the stone that shows under the pointer. */
    ghost?: Colour | null;
    /** Where the ghost stone shows; by default on every point that looks empty. */
    canPlay?: (point: Point) => boolean;
    /** A click, or Enter on the cursor, on any point. */
    onpoint?: (point: Point) => void;
    onhover?: (point: Point | null) => void;
    /** A rectangle, dragged or stretched with Shift and the arrows. */
    onarea?: (area: Area) => void;
    /** SVG drawn under the stones, in cells. */
    ground?: Snippet;
  }

  const {
    position,
    label,
    crop = null,
    coordinates,
    lastMove = null,
    marks = [],
    numbers,
    extra = [],
    hidden = [],
    faded = [],
    outlined = [],
    path = [],
    strokes = [],
    highlight = null,
    ghost = null,
    canPlay,
    onpoint,
    onhover,
    onarea,
    ground,
  }: Props = $props();

  const id = $props.id();
  // Taken apart, so that a move does not lay out the frame again.
  const { width, height } = $derived(position);
  const size = $derived({ width, height });
  const frame = $derived(makeFrame(size, crop, coordinates ?? settings.coordinates));
  const cells = $derived.by(() => {
    const drawn = [...position.cells];
    for (const { point, colour } of extra) drawn[point] = colour;
    for (const point of hidden) drawn[point] = EMPTY;
    return drawn.map((cell, point) => (isShown(frame, point) ? cell : EMPTY));
  });
  const shownMarks = $derived(
    allMarks(cells, marks, numbers, lastMove).filter(({ point }) => isShown(frame, point)),
  );

  const pointing = new Pointing({
    get frame() {
      return frame;
    },
    get onpoint() {
      return onpoint;
    },
    get onarea() {
      return onarea;
    },
  });
  let element = $state<HTMLElement>();
  const pointed = $derived(pointing.point);
  const area = $derived(pointing.area ?? highlight);
  const hasGhost = $derived(
    pointed !== null && !pointing.area && !cells[pointed] && (canPlay?.(pointed) ?? true),
  );

  $effect(() => {
    const point = pointed;
    untrack(() => onhover?.(point));
  });

  type BoardEvent = PointerEvent & { currentTarget: HTMLElement };

  function cellsAt({ clientX, clientY, currentTarget }: BoardEvent): [number, number] {
    const bounds = currentTarget.getBoundingClientRect();
    const scale = frame.box.width / bounds.width;
    return [frame.box.x + (clientX - bounds.left) * scale, frame.box.y + (clientY - bounds.top) * scale];
  }

  function press(event: BoardEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointing.press(...cellsAt(event));
  }

  /** Gives the arrow keys back to the screen. */
  export const hideCursor = (): void => pointing.hideCursor();
</script>

<div class="room" style:--ratio={frame.box.width / frame.box.height}>
  <div
    class={['board', onarea && 'is-draggable']}
    bind:this={element}
    role={pointing.hasCursor ? 'application' : 'img'}
    tabindex="-1"
    aria-roledescription={m.board}
    aria-label={label}
    onpointerdown={press}
    onpointermove={(event) => pointing.hover(...cellsAt(event))}
    onpointerup={() => pointing.release()}
    onpointerleave={() => pointing.leave()}
  >
    <Wood />
    {#if ground}<svg viewBox={frame.viewBox} data-ground aria-hidden="true">{@render ground()}</svg>{/if}
    <svg viewBox={frame.viewBox} data-board aria-hidden="true">
      {#if area}
        <rect
          x={area.left - 0.5}
          y={area.top - 0.5}
          width={area.right - area.left + 1}
          height={area.bottom - area.top + 1}
          rx="0.25"
        />
      {/if}
      <Drawing pieces={[drawGrid(frame)]} />
      <Drawing pieces={drawStones(size, cells, new Set(faded), id)} />
      <Drawing pieces={[drawOutline(size, outlined)]} />
      <Lines {size} {strokes} {path} />
      <Marks {size} {cells} marks={shownMarks} />
      {#if pointed !== null}
        <Pointer {size} point={pointed} ghost={hasGhost ? ghost : null} isCursor={pointing.hasCursor} />
      {/if}
    </svg>
  </div>
  {#if onpoint || onarea || pointing.hasCursor}
    <CursorKeys
      {pointing}
      {size}
      {cells}
      marks={shownMarks}
      {lastMove}
      onshow={() => element?.focus({ preventScroll: true })}
    />
  {/if}
</div>

<style>
  /* Fills its parent; where that has no height of its own, the board's shape gives it one. */
  .room {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    aspect-ratio: var(--ratio);
    container-type: size;
  }
  .board {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    border-radius: var(--radius-sm);
    box-shadow: var(--shadow);
    outline: none;
    user-select: none;
    forced-color-adjust: none;
  }
  .is-draggable {
    cursor: crosshair;
    touch-action: none;
  }
  /* Each is a layer of its own, so that a change of the ground does not paint every stone again. */
  svg {
    position: absolute;
    will-change: transform;
    width: 100%;
    height: 100%;
    color: var(--board-ink);
    text-rendering: geometricPrecision;
  }
  rect {
    fill: #fff;
    fill-opacity: 0.28;
    stroke: var(--board-accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
