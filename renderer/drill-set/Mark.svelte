<script lang="ts" module>
  export type MarkKind = 'earlier' | 'solved' | 'missed' | 'current' | 'ahead';
</script>

<script lang="ts">
  const { kind }: { kind: MarkKind } = $props();

  const SIGNS: Partial<Record<MarkKind, string>> = { solved: 'M-4 0l3 3l5-6', missed: 'M-3-3l6 6m0-6l-6 6' };
</script>

<svg class={kind} viewBox="-10 -10 20 20" aria-hidden="true">
  <circle r="9" />
  {#if SIGNS[kind]}<path d={SIGNS[kind]} />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    stroke: var(--surface);
  }
  .solved circle {
    fill: var(--good);
  }
  .missed circle {
    fill: var(--bad);
  }
  .earlier circle {
    fill: var(--line-strong);
  }
  .current circle {
    stroke: var(--accent);
  }
  .ahead circle {
    fill: var(--line);
  }
</style>
