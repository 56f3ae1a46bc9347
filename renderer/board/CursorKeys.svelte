<script lang="ts">
  import type { Cell } from '../../core/board/colour.ts';
  import { makeVertex, type Point, type Size } from '../../core/board/point.ts';
  import { isShortcut } from '../app/keys.ts';
  import { m } from '../i18n/board/index.ts';
  import { announce } from '../ui/announce.ts';
  import Button from '../ui/Button.svelte';
  import type { Mark } from './marks.ts';
  import type { Pointing } from './pointing.svelte.ts';

  interface Props {
    pointing: Pointing;
    size: Size;
    cells: readonly Cell[];
    marks: readonly Mark[];
    lastMove: Point | null;
    onshow: () => void;
  }

  const { pointing, size, cells, marks, lastMove, onshow }: Props = $props();

  const DIRECTIONS: Partial<Record<string, readonly [number, number]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function describePoint(): void {
    const { point } = pointing;
    if (point === null) return;
    const vertex = makeVertex(size, point);
    const colour = cells[point];
    const signs = marks.filter((mark) => mark.point === point && mark.kind !== 'last');
    announce(
      [colour ? m.stone(vertex, colour) : m.empty(vertex), ...signs.map(({ text }) => text ?? m.marked)].join(
        ', ',
      ),
    );
  }

  function toggle(): void {
    if (pointing.hasCursor) {
      pointing.hideCursor();
      return announce(m.cursorOff);
    }
    pointing.showCursor(lastMove ?? marks[0]?.point ?? null);
    onshow();
    announce(m.cursorOn);
    describePoint();
  }

  // It listens while the event is on its way down, so that the arrows do not also step through a game.
  function onkeydown(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.ctrlKey || event.metaKey) return;
    const direction = DIRECTIONS[event.key];
    if (event.key.toLowerCase() === 'c') toggle();
    else if (!pointing.hasCursor) return;
    else if (event.key === 'Escape') toggle();
    else if (event.key === 'Enter') pointing.choose();
    else if (!direction) return;
    else {
      pointing.moveCursor(...direction, event.shiftKey);
      describePoint();
    }
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="offer">
  <Button pressed={pointing.hasCursor} onclick={toggle}>{m.useCursor} <kbd>C</kbd></Button>
</div>

<style>
  /* Like a skip link, it shows only to someone who tabs to it. */
  .offer {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
  .offer:focus-within {
    opacity: 1;
  }
</style>
