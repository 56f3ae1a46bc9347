<script lang="ts">
  import type { Result } from '../../core/study/attempt.ts';
  import Mark from '../drill-set/Mark.svelte';

  interface Props {
    results: readonly (Result | null)[];
    /** The index of the problem that is on the board. */
    current?: number;
    text: string;
  }

  const { results, current, text }: Props = $props();
</script>

<div class="marks">
  {#each results as result, index (index)}
    <Mark kind={result ?? (index === current ? 'current' : 'ahead')} />
  {/each}
  <p class="small muted numeric">{text}</p>
</div>

<style>
  .marks {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  p {
    margin-inline-start: auto;
  }
</style>
