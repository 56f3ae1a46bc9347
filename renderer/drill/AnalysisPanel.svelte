<script lang="ts">
  import type { Task } from '../../core/drill/task.ts';
  import { m } from '../i18n/drill/index.ts';
  import type { DrillAnalysis } from './analysis.svelte.ts';
  import Stepper from './Stepper.svelte';
  import { outlookSentence, solutionSentence } from './wording.ts';

  const { task, analysis }: { task: Task; analysis: DrillAnalysis } = $props();

  const sentence = $derived.by(() => {
    const { mode, moves, outlook, violation } = analysis;
    if (violation) return m.illegal[violation];
    if (mode === 'free') return outlook ? outlookSentence(task, moves, outlook) : m.thinking;
    return solutionSentence(task, moves);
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
