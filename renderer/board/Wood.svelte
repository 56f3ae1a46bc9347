<script lang="ts" module>
  import { seededRandom } from '../../core/random.ts';

  /** Straight wood grain over a 100 by 100 square: long, slightly wandering lines, in `count` places. */
  function grainPath(seed: number, count: number): string {
    const random = seededRandom(seed);
    return Array.from({ length: count }, () => {
      const x = random() * 104 - 2;
      // Neighbouring lines bend alike, as the rings of one tree do.
      const at = (phase: number): string => (x + 0.9 * Math.sin(x / 17 + phase) + random() * 0.35).toFixed(2);
      return `M${at(0)} 0C${at(1.2)} 33 ${at(2.6)} 66 ${at(3.3)} 100`;
    }).join('');
  }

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
