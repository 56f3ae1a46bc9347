<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import type { GameQuery, Sort } from '../../core/library/query.ts';
  import { m } from '../i18n/library/index.ts';
  import { virtualRows } from '../ui/virtual.svelte.ts';
  import { setFavourite } from './actions.ts';
  import GameCells from './GameCells.svelte';
  import { liveRows } from './rows.svelte.ts';
  import type { Selection } from './selection.svelte.ts';

  interface Props {
    ids: readonly number[];
    selection: Selection;
    query: GameQuery;
    onsort: (order: GameQuery) => void;
    onopen: (game: number) => void;
    ondelete: () => void;
  }

  const { ids, selection, query, onsort, onopen, ondelete }: Props = $props();

  const COLUMNS = ['black', 'white', 'result', 'mistakes', 'costliest', 'date', 'event', 'moves'] as const;
  const LARGEST_FIRST: readonly Sort[] = ['mistakes', 'costliest', 'date', 'moves'];
  const ROW_PX = 34;
  /** Rows are fetched this many at a time, well ahead of the scrolling, but only those near the view are drawn. */
  const FETCHED = 100;
  const SPARE_ROWS = 6;

  const uid = $props.id();
  let grid: HTMLElement;
  let height = $state(0);

  const rowsInView = $derived(Math.max(1, Math.floor(height / ROW_PX) - 1));
  const rows = virtualRows(() => ({
    scroller: grid,
    count: ids.length,
    rowPx: ROW_PX,
    headPx: ROW_PX,
    spare: SPARE_ROWS,
  }));
  const { first } = $derived(rows);
  const drawn = $derived(ids.slice(first, rows.end));
  const page = $derived(Math.floor(first / FETCHED));
  const rowOf = liveRows(() => ids.slice(Math.max(0, page - 1) * FETCHED, (page + 2) * FETCHED + rowsInView));

  const current = $derived(ids[selection.index]);
  const sort = $derived(query.sort ?? 'date');
  const descending = $derived(query.descending ?? query.sort === undefined);
  const areAllTicked = $derived(selection.ids.length === ids.length && selection.isTicked(ids[0]));

  $effect(() => {
    void query;
    untrack(() => rows.reveal(selection.index));
  });

  const sortBy = (column: Sort): void =>
    onsort({
      sort: column,
      descending: column === sort ? !descending : LARGEST_FIRST.includes(column),
    });

  function targetOf(key: string): number | undefined {
    const { index } = selection;
    const targets: Record<string, number> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      PageUp: index - rowsInView,
      PageDown: index + rowsInView,
      Home: 0,
      End: ids.length - 1,
    };
    return targets[key];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== grid || event.altKey) return;
    const { key } = event;
    const isMod = event.ctrlKey || event.metaKey;
    const target = targetOf(key);
    if (target !== undefined) {
      if (event.shiftKey) selection.extendTo(target);
      else selection.moveTo(target);
      rows.reveal(selection.index);
    } else if (key === ' ') selection.toggle(selection.index, false);
    else if (key === 'Enter') onopen(current);
    else if (key === 'Escape') selection.tickAll(false);
    else if (key === 'Delete' || key === 'Backspace') ondelete();
    else if (key.toLowerCase() === 'a' && isMod) selection.tickAll(true);
    else if (key.toLowerCase() === 'f' && !isMod)
      void setFavourite(selection.ids, !rowOf(current)?.favourite);
    else return;
    event.preventDefault();
  }

  function click(event: MouseEvent, index: number): void {
    const isOn = (part: string): boolean =>
      event.target instanceof Element && event.target.closest(part) !== null;
    if (isOn('.star')) selection.moveTo(index);
    else if (event.shiftKey) selection.extendTo(index);
    else if (isOn('.tick') || event.ctrlKey || event.metaKey) selection.toggle(index, !isOn('.tick'));
    else selection.only(index);
    grid.focus({ preventScroll: true });
  }
</script>

<div
  class="grid"
  role="grid"
  tabindex="0"
  aria-label={m.table.label}
  aria-rowcount={ids.length + 1}
  aria-multiselectable="true"
  aria-activedescendant={drawn.includes(current) ? `${uid}-${current}` : undefined}
  style:--row="{ROW_PX}px"
  bind:this={grid}
  bind:clientHeight={height}
  {onkeydown}
>
  <div class="row head small muted" role="row" aria-rowindex="1">
    <div role="columnheader" aria-label={m.table.select} class="centred">
      <input
        type="checkbox"
        aria-label={m.table.selectAll}
        checked={areAllTicked}
        indeterminate={!areAllTicked && selection.isTicked(selection.ids[0])}
        onchange={() => selection.tickAll(!areAllTicked)}
      />
    </div>
    <div role="columnheader"><span class="visually-hidden">{m.table.favourite}</span></div>
    {#each COLUMNS as column (column)}
      {const Arrow = $derived(descending ? ArrowDown : ArrowUp)}
      <div
        role="columnheader"
        class={column}
        aria-sort={column === sort ? (descending ? 'descending' : 'ascending') : undefined}
      >
        <button type="button" onclick={() => sortBy(column)}>
          {m.table.columns[column]}
          {#if column === sort}<Arrow size={13} aria-hidden="true" />{/if}
        </button>
      </div>
    {/each}
  </div>
  <div role="rowgroup" style:height="{ids.length * ROW_PX}px" style:padding-top="{first * ROW_PX}px">
    {#each drawn as id, offset (id)}
      <!-- The grid has the focus and takes the keys, for whichever row is current. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="{uid}-{id}"
        class={['row', id === current && 'is-current']}
        role="row"
        aria-rowindex={first + offset + 2}
        aria-selected={selection.has(id)}
        onclick={(event) => click(event, first + offset)}
        ondblclick={() => onopen(id)}
      >
        <GameCells row={rowOf(id)} isTicked={selection.isTicked(id)} />
      </div>
    {/each}
  </div>
</div>

<style>
  .grid {
    position: relative;
    height: 100%;
    overflow: hidden auto;
    overflow-anchor: none;
    container-type: inline-size;
    border-radius: inherit;
    outline-offset: 0;
    user-select: none;
  }
  .row {
    --to-white: 2rem 1.5rem minmax(0, 1fr) minmax(0, 1fr);
    --result: 5.25rem;
    --mistakes: 5rem 5.75rem;
    --date: 6.25rem;
    display: grid;
    grid-template-columns: var(--to-white) var(--result) var(--mistakes) var(--date) minmax(0, 1fr) 4rem;
    align-items: center;
    height: var(--row);
    padding-right: var(--space-2);
    border-bottom: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  /* These languages write the words for year, month and day, and spell a result out. */
  .row:is(:lang(ja), :lang(zh), :lang(ko)) {
    --result: 6.5rem;
    --date: 7.75rem;
  }
  .row > :global(:nth-child(n + 3)) {
    padding-inline: var(--space-1);
  }
  .row > :global(.costliest) {
    padding-right: var(--space-3);
  }
  .row:not(.head):hover {
    background: var(--hover);
  }
  .row[aria-selected='true']:not(.head) {
    background: var(--accent-soft);
  }
  .grid:focus-visible .is-current {
    box-shadow: inset 3px 0 var(--accent);
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    border-color: var(--line);
    background: var(--surface);
  }
  .centred {
    display: grid;
    place-items: center;
  }
  button {
    display: flex;
    align-items: center;
    gap: 2px;
    width: 100%;
    height: var(--control-sm);
    padding: 0;
    border: 0;
    background: none;
    white-space: nowrap;
    outline-offset: 0;
  }
  [aria-sort] button,
  button:hover {
    color: var(--ink);
  }
  :is(.moves, .mistakes, .costliest) button {
    justify-content: end;
  }
  @container (width < 58rem) {
    .row {
      grid-template-columns: var(--to-white) var(--result) var(--mistakes) var(--date) minmax(0, 0.75fr);
    }
    .row > :global(:nth-child(10)) {
      display: none;
    }
  }
  @container (width < 48rem) {
    .row {
      grid-template-columns: var(--to-white) var(--result) var(--mistakes) var(--date);
    }
    .row > :global(:nth-child(9)) {
      display: none;
    }
  }
  @container (width < 41rem) {
    .row {
      grid-template-columns: var(--to-white) var(--result) 5.75rem;
    }
    .row > :global(:is(:nth-child(6), :nth-child(8))) {
      display: none;
    }
  }
</style>
