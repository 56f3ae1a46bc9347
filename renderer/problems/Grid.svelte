<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import { on } from 'svelte/events';
  import { m } from '../i18n/problems/index.ts';
  import { virtualRows } from '../ui/virtual.svelte.ts';
  import { cardsAround } from './cards.svelte.ts';
  import Tile from './Tile.svelte';

  interface Props {
    ids: readonly string[];
    /** The address at which a problem is drilled. */
    linkOf: (id: string) => string;
    /** The number of the first problem. With it, as in a book, each problem shows its own. */
    first?: number;
    /** The problem that a book goes on with. */
    next?: string;
    selected: SvelteSet<string>;
    /** The index of the first problem in view, which is where the grid opens. */
    top: number;
  }

  let { ids, linkOf, first: firstNumber, next, selected, top = $bindable() }: Props = $props();

  /** In CSS pixels. A 19x19 ladder is still legible at the narrowest. */
  const NARROWEST = 172;
  const GAP = 12;
  const CAPTION = 51;
  const SPARE_ROWS = 1;

  let scroller: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let focused = $state(0);
  let anchor = 0;

  const columns = $derived(Math.max(1, Math.floor((width + GAP) / (NARROWEST + GAP))));
  const pitch = $derived((width + GAP) / columns);
  const rowHeight = $derived(Math.round(pitch + CAPTION));
  const count = $derived(Math.ceil(ids.length / columns));
  const rows = virtualRows(() => ({ scroller, count, rowPx: rowHeight, spare: SPARE_ROWS }));
  const first = $derived(rows.first * columns);
  const end = $derived(Math.min(ids.length, rows.end * columns));
  const tabStop = $derived(focused >= first && focused < end ? focused : Math.min(top, end - 1));
  const cardOf = cardsAround(
    () => ids,
    () => first,
    () => end,
  );

  // The same problems stay in view when the columns change, and on coming back from one of them.
  let laidOut = 0;
  $effect(() => {
    if (width === 0 || width === laidOut) return;
    laidOut = width;
    rows.reveal(Math.floor(top / columns), 'start');
  });

  function onscroll(): void {
    top = Math.round(scroller.scrollTop / rowHeight) * columns;
  }

  function select(index: number, isRange: boolean): void {
    const isSelecting = !selected.has(ids[index]);
    const from = isRange ? anchor : index;
    for (const id of ids.slice(Math.min(from, index), Math.max(from, index) + 1)) {
      if (isSelecting) selected.add(id);
      else selected.delete(id);
    }
    anchor = index;
  }

  /** Set while the focus waits for its tile, which may not have been fetched yet. */
  let isFocusPending = $state(false);

  function moveFocus(index: number): void {
    // The tile that has the focus may be about to leave the page.
    scroller.focus({ preventScroll: true });
    focused = Math.max(0, Math.min(ids.length - 1, index));
    rows.reveal(Math.floor(focused / columns));
    isFocusPending = true;
  }

  $effect(() => {
    if (!isFocusPending || tabStop !== focused || !cardOf(ids[focused])) return;
    scroller.querySelector<HTMLElement>('a[tabindex="0"]')?.focus({ preventScroll: true });
    isFocusPending = false;
  });

  function onkeydown(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(height / rowHeight)) * columns;
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step !== undefined) moveFocus((isFocusPending ? focused : tabStop) + step);
    else if (event.key === ' ' && event.target instanceof HTMLAnchorElement) select(tabStop, event.shiftKey);
    else return;
    event.preventDefault();
  }

  $effect(() => on(scroller, 'keydown', onkeydown));
</script>

<div class="scroller" tabindex="-1" bind:this={scroller} bind:clientHeight={height} {onscroll}>
  <ul aria-label={m.title} bind:clientWidth={width} style:height="{count * rowHeight}px">
    {#each width > 0 ? ids.slice(first, end) : [] as id, offset (id)}
      {const index = $derived(first + offset)}
      {const card = $derived(cardOf(id))}
      <li
        class={{ 'is-waiting': !card }}
        aria-posinset={index + 1}
        aria-setsize={ids.length}
        style:left="{Math.round((index % columns) * pitch)}px"
        style:top="{Math.floor(index / columns) * rowHeight}px"
        style:width="{Math.floor(pitch - GAP)}px"
        style:height="{rowHeight - GAP}px"
        onfocusin={() => (focused = index)}
      >
        {#if card}
          <Tile
            {card}
            drill={linkOf(id)}
            number={index + (firstNumber ?? 1)}
            isNumbered={firstNumber !== undefined}
            isNext={id === next}
            isSelected={selected.has(id)}
            isTabStop={index === tabStop}
            onselect={(event) => select(index, event.shiftKey)}
          />
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  /* The margin and padding leave room for focus rings, which the scrolling would clip. */
  .scroller {
    flex: 1 1 0;
    min-height: 16rem;
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow: hidden auto;
    overflow-anchor: none;
    outline: none;
    scrollbar-gutter: stable;
  }
  ul {
    position: relative;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: absolute;
    contain: layout size;
  }
  .is-waiting {
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }
</style>
