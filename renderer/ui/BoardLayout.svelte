<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The board, which is given all the room that is left. */
    board: Snippet;
    /** A strip under the board. */
    below?: Snippet;
    /** Makes the strip tall enough for a graph above a row of buttons. */
    tall?: boolean;
    /** The side panel: a column that scrolls by itself. It holds the screen's `h1`. */
    children: Snippet;
  }

  const { board, below, tall = false, children }: Props = $props();
</script>

<div class="frame">
  <div class={['layout', below && 'has-strip', { tall }]}>
    <div class="stage">
      <div class="board">{@render board()}</div>
      {#if below}<div class="strip">{@render below()}</div>{/if}
    </div>
    <div class="panel">{@render children()}</div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: 100% / 100%;
    align-items: center;
    height: 100%;
    container: board-layout / size;
  }
  .layout {
    --margin: clamp(var(--space-2), 3cqh, var(--space-6));
    --strip: 0rem;
    --strip-height: var(--control);
    --panel: clamp(19rem, 34cqw, 26rem);
    --gap: clamp(var(--space-4), 3cqw, var(--space-7));
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, calc(100cqh - 2 * var(--margin) - var(--strip))) var(--panel);
    justify-content: center;
    gap: var(--gap);
    height: 100%;
    /* Where the width limits the board, the panel keeps level with it. */
    max-height: max(46rem, 100cqw - var(--panel) - var(--gap) + var(--strip));
    padding: var(--margin);
  }
  .has-strip {
    --strip: calc(var(--strip-height) + var(--space-3));
  }
  .tall {
    --strip-height: clamp(7.5rem, 19cqh, 13rem);
  }
  .strip {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--strip-height);
  }
  .stage {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
  }
  .board {
    flex: 1 1 0;
    min-height: 0;
  }
  /* The margin and padding leave room for focus rings, which the scrolling would clip. */
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow: hidden auto;
  }
  .panel :global(h1) {
    font-size: var(--text-xl);
  }

  /* Zoomed in or narrow, the panel goes under the board and the two scroll together. */
  @container board-layout (width < 42rem) or (height < 26rem) {
    .layout {
      position: relative;
      display: block;
      max-height: none;
      overflow: hidden auto;
    }
    .board {
      flex: none;
      height: calc(100cqmin - 2 * var(--margin));
    }
    .panel {
      margin-top: var(--space-3);
      overflow: visible;
    }
  }
</style>
