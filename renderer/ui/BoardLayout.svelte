<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The board, which is given all the room that is left. */
    board: Snippet;
    /** A strip under the board. One that is `--strip-height` tall is just as wide as a square board. */
    below?: Snippet;
    /** The side panel: a column that scrolls by itself. It holds the screen's `h1`. */
    children: Snippet;
  }

  const { board, below, children }: Props = $props();
</script>

<div class="frame">
  <div class={['layout', below && 'has-strip']}>
    <div class="stage">
      <div class="board">{@render board()}</div>
      {#if below}<div>{@render below()}</div>{/if}
    </div>
    <div class="panel">{@render children()}</div>
  </div>
</div>

<style>
  .frame {
    height: 100%;
    container: board-layout / size;
  }
  .layout {
    --margin: clamp(var(--space-2), 3cqh, var(--space-6));
    --strip: 0rem;
    --strip-height: clamp(5.125rem, 12cqh, 7.25rem);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, calc(100cqh - 2 * var(--margin) - var(--strip))) clamp(
        19rem,
        34cqw,
        26rem
      );
    justify-content: center;
    gap: clamp(var(--space-4), 3cqw, var(--space-7));
    height: 100%;
    padding: var(--margin);
  }
  .has-strip {
    --strip: calc(var(--strip-height) + var(--space-3));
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
