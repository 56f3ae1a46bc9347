<script lang="ts">
  import { chainsAt } from '../../core/board/chain.ts';
  import { targetsOf } from '../../core/problem/problem.ts';
  import { cropOf } from '../../core/drill/crop.ts';
  import Diagram from '../board/Diagram.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import { formatSeconds } from '../progress/figures.ts';
  import Card from '../ui/Card.svelte';
  import Mark from './Mark.svelte';
  import type { Played } from './sitting.svelte.ts';

  const { played, onclick }: { played: Played; onclick: () => void } = $props();

  const { problem } = $derived(played.dealt);
  const marked = $derived(chainsAt(problem.position, targetsOf(problem)).flatMap(({ stones }) => stones));
  const verdict = $derived(!played.solved ? m.missed : played.hints > 0 ? m.hinted : m.solved);
</script>

<Card {onclick}>
  <span class="diagram"><Diagram position={problem.position} crop={cropOf(problem)} {marked} /></span>
  <span class="caption small">
    <span class="verdict">
      <Mark kind={played.solved ? 'solved' : 'missed'} />
      {verdict}
      <span class="time muted numeric">{formatSeconds(played.durationMs)}</span>
    </span>
    <span class="muted">
      {problem.category ? common.categories[problem.category] : common.level(problem.level)}
    </span>
  </span>
</Card>

<style>
  .diagram {
    display: block;
    aspect-ratio: 1;
    overflow: hidden;
  }
  .caption {
    display: grid;
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-weight: 600;
  }
  .time {
    margin-inline-start: auto;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
