<script lang="ts" module>
  import { grainPath } from './paths.ts';

  const GRAIN = [
    { path: grainPath(1, 16), width: 2.6, opacity: 0.028 },
    { path: grainPath(2, 50), width: 0.5, opacity: 0.045 },
    { path: grainPath(3, 130), width: 0.12, opacity: 0.1 },
  ];
</script>

<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  {#each GRAIN as { path, width, opacity } (width)}
    <path d={path} stroke-width={width} stroke-opacity={opacity} />
  {/each}
</svg>

<style>
  /* A layer of its own, so that a move does not paint the grain again. */
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(125deg, var(--wood-light), var(--wood) 45%, var(--wood-dark));
    fill: none;
    stroke: #8a5514;
    box-shadow: inset 0 0 0 1px rgb(110 70 15 / 22%);
    will-change: transform;
  }
</style>
