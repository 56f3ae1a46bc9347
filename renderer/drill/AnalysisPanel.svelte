<script lang="ts">
  import { makeVertex, PASS } from '../../core/board/point.ts';
  import { colourOfMove, momentAfter, type Task } from '../../core/problem/judge/task.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill/index.ts';
  import type { Analysis } from './analysis.svelte.ts';
  import Stepper from './Stepper.svelte';
  import { outlookSentence } from './wording.ts';

  const { task, analysis }: { task: Task; analysis: Analysis } = $props();

  const sentence = $derived.by(() => {
    const { mode, moves, outlook, violation } = analysis;
    if (violation) return m.illegal[violation];
    if (mode === 'free') return outlook ? outlookSentence(task, moves, outlook) : m.thinking;
    const move = moves.at(-1);
    if (move === undefined) return m.steps.start;
    const player = common.colour(colourOfMove(task, moves.length - 1));
    const { captured } = momentAfter(task, moves);
    return move === PASS
      ? m.passes(player)
      : m.plays(player, makeVertex(task.position, move), captured.length);
  });
</script>

<div class="analysis stack">
  <p role={analysis.mode === 'free' ? 'status' : undefined}>{sentence}</p>
  <Stepper count={analysis.count} length={analysis.line.length} onstep={(count) => analysis.goTo(count)} />
</div>

<style>
  /* As tall as the verdict that it replaces. */
  .analysis {
    flex: none;
    justify-content: space-between;
    min-height: 6.25rem;
  }
</style>
