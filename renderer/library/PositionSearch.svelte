<script lang="ts">
  import type { Colour } from '../../core/board/colour.ts';
  import type { Area, Point } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';
  import PatternHits from './PatternHits.svelte';
  import PositionHits from './PositionHits.svelte';

  interface Props {
    position: Position;
    toPlay: Colour;
    /** The rectangle of a pattern. Without one, the whole position is searched for. */
    area: Area | null;
    onplay: (point: Point) => void;
    onclear: () => void;
  }

  const { position, toPlay, area, onplay, onclear }: Props = $props();
</script>

<div class="stack">
  {#if area}<PatternHits {position} {area} {onclear} />{:else}<PositionHits
      {position}
      {toPlay}
      {onplay}
    />{/if}
</div>
