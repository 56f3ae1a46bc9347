<script lang="ts">
  import { RUSH_MISSES, RUSH_MS } from '../../core/study/sets.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { announce } from '../ui/announce.ts';
  import Progress from '../ui/Progress.svelte';
  import Stat from '../ui/Stat.svelte';
  import Mark from './Mark.svelte';

  const { seconds, solved, misses }: { seconds: number; solved: number; misses: number } = $props();

  const HURRY_SECONDS = 10;
  const SPOKEN_SECONDS = [60, HURRY_SECONDS];

  const time = $derived(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);

  $effect(() => {
    if (SPOKEN_SECONDS.includes(seconds)) announce(m.rush.secondsLeft(seconds));
  });
</script>

<div class="meter">
  <div role="timer" class={{ hurry: seconds <= HURRY_SECONDS }}>
    <Stat label={m.rush.time} value={time} />
  </div>
  <Stat label={m.solved} value={formatNumber(solved)} />
  <div role="img" aria-label={m.rush.misses(misses, RUSH_MISSES)}>
    <p class="small muted">{m.misses}</p>
    <div class="misses">
      {#each { length: RUSH_MISSES }, i (i)}<Mark kind={i < misses ? 'missed' : 'ahead'} />{/each}
    </div>
  </div>
</div>
<Progress label={m.rush.time} value={seconds} max={RUSH_MS / 1000} />

<style>
  .meter {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  .hurry {
    color: var(--bad);
  }
  .misses {
    display: flex;
    gap: var(--space-1);
    margin-top: var(--space-2);
    font-size: var(--text-xl);
  }
</style>
