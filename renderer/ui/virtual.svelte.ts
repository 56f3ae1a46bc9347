import { createVirtualizer } from '@tanstack/svelte-virtual';
import { untrack } from 'svelte';
import { get } from 'svelte/store';

export interface RowLayout {
  readonly scroller: HTMLElement | undefined;
  readonly count: number;
  readonly rowPx: number;
  /** The height of a heading that stays in view above the rows. */
  readonly headPx?: number;
  /** Rows drawn beyond each edge, so that a turn of the wheel shows no blank. */
  readonly spare: number;
}

export interface VirtualRows {
  /** The rows to draw, `end` being the one after the last. */
  readonly first: number;
  readonly end: number;
  /** Scrolls no further than is needed to show a row, or else until it is at the top. */
  readonly reveal: (row: number, align?: 'auto' | 'start') => void;
}

/** Which rows of a long list are worth drawing, kept current while the component lives. All have one height. */
export function virtualRows(layout: () => RowLayout): VirtualRows {
  const store = createVirtualizer<HTMLElement, HTMLElement>({
    count: 0,
    getScrollElement: () => null,
    estimateSize: () => 0,
  });
  const virtualizer = get(store);
  let first = $state(0);
  let end = $state(0);

  $effect(() =>
    store.subscribe(() => {
      const indexes = virtualizer.getVirtualIndexes();
      [first, end] = [indexes.at(0) ?? 0, (indexes.at(-1) ?? -1) + 1];
    }),
  );
  $effect(() => {
    const { scroller, count, rowPx, headPx = 0, spare } = layout();
    untrack(() => {
      virtualizer.setOptions({
        count,
        getScrollElement: () => scroller ?? null,
        estimateSize: () => rowPx,
        overscan: spare,
        paddingStart: headPx,
        scrollPaddingStart: headPx,
      });
      virtualizer.measure();
    });
  });

  return {
    get first() {
      return first;
    },
    get end() {
      return end;
    },
    reveal: (row, align = 'auto') => virtualizer.scrollToIndex(row, { align }),
  };
}
