<svelte:options namespace="svg" />

<script lang="ts">
  import { xOf, yOf } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';

  const { position, ownership }: { position: Position; ownership: readonly number[] } = $props();

  /** The side of a point's square when its owner is certain. */
  const FULL_SIDE = 0.42;
  /** Less says nothing, and would only speckle the board. */
  const LEAST_OWNED = 0.2;

  /** The square's area is how sure KataGo is. */
  function squaresOf(sign: number): string {
    const squares = ownership.map((owner, point) => {
      if (sign * owner < LEAST_OWNED || position.cells[point]) return '';
      const side = FULL_SIDE * Math.sqrt(sign * owner);
      return `M${xOf(position, point) - side / 2} ${yOf(position, point) - side / 2}h${side}v${side}h${-side}z`;
    });
    return squares.join('');
  }
</script>

<g data-ownership>
  <path class="black" d={squaresOf(1)} />
  <path class="white" d={squaresOf(-1)} />
</g>

<style>
  .black {
    fill: var(--slate);
    opacity: 0.8;
  }

  .white {
    fill: #fff;
  }
</style>
