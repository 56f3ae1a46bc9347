<script lang="ts">
  import { untrack } from 'svelte';
  import { BLACK } from '../../core/board/colour.ts';
  import { cursorAt, endTrial, goTo } from '../../core/record/cursor.ts';
  import { pathTo, type Branch } from '../../core/record/layout.ts';
  import { moveOf } from '../../core/record/replay.ts';
  import type { GameNode } from '../../core/record/tree.ts';
  import { m } from '../i18n/review/index.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();

  /** The side of a node's square, in pixels. */
  const CELL = 22;
  /** What is drawn moves along in steps of this many cells, so that most scrolling draws nothing anew. */
  const CHUNK = 8;

  const { game } = $derived(desk);
  const { branches, branchOf, columns, rows } = $derived(game.layout);
  const { line, index } = $derived(endTrial(game.cursor));
  const row = $derived(branchOf.get(line.nodes[index])?.row ?? 0);

  let viewport: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let left = $state(0);
  let top = $state(0);
  const right = $derived(left + CHUNK + Math.ceil(width / CELL));
  const bottom = $derived(top + CHUNK + Math.ceil(height / CELL));

  const inView = $derived(
    branches.filter(
      ({ column, nodes, row, parent }) =>
        column <= right + 1 && column + nodes.length > left && row >= top && (parent?.row ?? 0) <= bottom,
    ),
  );
  const links = $derived(inView.map(linkOf).join(''));
  const dots = $derived(
    inView.flatMap((branch) => {
      const first = Math.max(left, branch.column);
      const nodes =
        branch.row > bottom ? [] : branch.nodes.slice(first - branch.column, right + 1 - branch.column);
      return nodes.map((node, i) => ({ node, column: first + i, row: branch.row }));
    }),
  );

  function linkOf({ column, nodes, row, parent }: Branch): string {
    const end = Math.min(right + 1, column + nodes.length - 1);
    if (!parent || column < left) return `M${Math.max(column, left - 1)} ${row}H${end}`;
    return `M${column - 1} ${Math.max(parent.row, top - 1)}V${Math.min(row - 1, bottom + 1)}l1 1H${end}`;
  }

  function kindOf(node: GameNode): string {
    const move = moveOf(line.size, node);
    return move ? (move.colour === BLACK ? 'black' : 'white') : 'setup';
  }

  function measure(): void {
    const chunked = (pixels: number): number => CHUNK * Math.floor(pixels / CELL / CHUNK);
    [left, top] = [chunked(viewport.scrollLeft), chunked(viewport.scrollTop)];
  }

  function choose({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const bounds = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - bounds.left, clientY - bounds.top].map((pixels) => Math.floor(pixels / CELL));
    const branch = inView.find(({ row, column, nodes }) => row === y && nodes[x - column]);
    if (!branch) return;
    desk.playback.isPlaying = false;
    const isOnLine = line.nodes[x] === branch.nodes[x - branch.column];
    game.cursor = isOnLine ? goTo(endTrial(game.cursor), x) : cursorAt(pathTo(branch, x));
  }

  // The view turns a page when the cursor nears its edge, rather than sliding under it at every move.
  let scrolled = { left: 0, top: 0 };
  $effect(() => {
    const keepInView = (cell: number, offset: number, room: number): number => {
      const margin = Math.min(CELL, (room - CELL) / 2);
      const isInView = cell * CELL >= offset + margin && (cell + 1) * CELL <= offset + room - margin;
      return isInView ? offset : Math.max(0, (cell + 0.5) * CELL - room / 2);
    };
    const next = {
      left: keepInView(index, scrolled.left, width),
      top: keepInView(row, scrolled.top, height),
    };
    if (next.left === scrolled.left && next.top === scrolled.top) return;
    viewport.scrollTo(next);
    untrack(onscroll);
  });

  function onscroll(): void {
    scrolled = { left: viewport.scrollLeft, top: viewport.scrollTop };
    measure();
  }
</script>

<!-- The screen's own keys move through the tree, and it is a stop for Tab because it scrolls. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="tree"
  role="img"
  tabindex="0"
  aria-label={m.notes.tree(line.steps[line.last].number, branches.length - 1)}
  bind:this={viewport}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onscroll}
>
  <div
    class="sheet"
    role="presentation"
    style:width="{columns * CELL}px"
    style:height="{rows * CELL}px"
    onclick={choose}
  >
    <svg
      viewBox="{left - 0.5} {top - 0.5} {right - left + 1} {bottom - top + 1}"
      width={(right - left + 1) * CELL}
      height={(bottom - top + 1) * CELL}
      style:left="{left * CELL}px"
      style:top="{top * CELL}px"
    >
      <rect x={index - 0.46} y={row - 0.46} width="0.92" height="0.92" rx="0.25" />
      <path d={links} />
      {#each dots as dot (dot.node)}
        <circle class={kindOf(dot.node)} cx={dot.column} cy={dot.row} r="0.29" />
        {#if game.edited(dot.node).properties.C}<circle
            class="note"
            cx={dot.column}
            cy={dot.row}
            r="0.11"
          />{/if}
      {/each}
    </svg>
  </div>
</div>

<style>
  .tree {
    flex: none;
    max-height: clamp(3.5rem, 100vh - 36rem, 12rem);
    overflow: auto;
  }
  .sheet {
    position: relative;
    overflow: clip;
    cursor: pointer;
  }
  svg {
    position: absolute;
    forced-color-adjust: none;
  }
  rect {
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-width: 0.07;
  }
  path,
  circle {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 0.05;
  }
  .black {
    fill: var(--slate);
  }
  .white {
    fill: var(--shell);
  }
  .setup {
    fill: var(--wood);
  }
  .note {
    fill: #d9482b;
    stroke: none;
  }
</style>
