<svelte:options namespace="svg" />

<script lang="ts">
  import { BLACK, WHITE, type Cell } from '../../core/board/colour.ts';
  import { xOf, yOf, type Point, type Size } from '../../core/board/point.ts';
  import { STONE_RADIUS } from './paths.ts';

  interface Props {
    size: Size;
    cells: readonly Cell[];
    /** Drawn thin and without a shadow. */
    faded: ReadonlySet<Point>;
  }

  const { size, cells, faded }: Props = $props();
  const id = $props.id();

  /** The shell's growth lines run another way on each of these, so that neighbours differ. */
  const SHELL_ANGLES = [20, 75, 130, 205, 290];
  const SHELL_LINES = [0.74, 0.79, 0.82, 0.86, 0.89, 0.93, 0.96];

  const stones = $derived([...cells.keys()].filter((point) => cells[point]));
  const solid = $derived(stones.filter((point) => !faded.has(point)));
  const shells = $derived(solid.filter((point) => cells[point] === WHITE));
  const shellOf = (point: Point): number => (point * 7 + (point >> 3)) % SHELL_ANGLES.length;
</script>

<defs>
  <radialGradient id="{id}-shadow">
    <stop offset="0.68" stop-color="#2b1800" stop-opacity="0.5" />
    <stop offset="0.86" stop-color="#2b1800" stop-opacity="0.16" />
    <stop offset="1" stop-color="#2b1800" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-slate" cx="0.36" cy="0.3" r="0.75">
    <stop offset="0" stop-color="#646870" />
    <stop offset="0.3" stop-color="#34373d" />
    <stop offset="0.7" stop-color="#191a1e" />
    <stop offset="1" stop-color="#0b0c0e" />
  </radialGradient>
  <radialGradient id="{id}-shell" cx="0.38" cy="0.32" r="0.75">
    <stop offset="0" stop-color="#fff" />
    <stop offset="0.5" stop-color="#f7f5ee" />
    <stop offset="0.82" stop-color="#e2ded2" />
    <stop offset="1" stop-color="#bfb9a9" />
  </radialGradient>
  {#each SHELL_ANGLES as angle, index (angle)}
    <radialGradient id="{id}-lines-{index}" cx="-1.6" r="2.6" gradientTransform="rotate({angle} .5 .5)">
      {#each SHELL_LINES as offset (offset)}
        <stop offset={offset - 0.01} stop-color="#8d8060" stop-opacity="0" />
        <stop {offset} stop-color="#8d8060" stop-opacity="0.09" />
        <stop offset={offset + 0.01} stop-color="#8d8060" stop-opacity="0" />
      {/each}
    </radialGradient>
  {/each}
</defs>

<g fill="url(#{id}-shadow)" transform="translate(.045 .07)">
  {#each solid as point (point)}<circle cx={xOf(size, point)} cy={yOf(size, point)} r="0.58" />{/each}
</g>
<g>
  {#each stones as point (point)}
    <circle
      data-stone={cells[point] === BLACK ? 'black' : 'white'}
      cx={xOf(size, point)}
      cy={yOf(size, point)}
      r={STONE_RADIUS}
      fill="url(#{id}-{cells[point] === BLACK ? 'slate' : 'shell'})"
      class={{ 'is-faded': faded.has(point) }}
    />
  {/each}
</g>
<g>
  {#each shells as point (point)}
    <circle
      cx={xOf(size, point)}
      cy={yOf(size, point)}
      r={STONE_RADIUS}
      fill="url(#{id}-lines-{shellOf(point)})"
    />
  {/each}
</g>

<style>
  .is-faded {
    fill-opacity: 0.58;
    stroke: var(--board-ink);
    stroke-opacity: 0.55;
    stroke-width: 0.03;
  }
</style>
