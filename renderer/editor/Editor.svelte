<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import Busy from '../ui/Busy.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { parseSketch } from './address.ts';
  import { Subject } from './desk.svelte.ts';
  import Workbench from './Workbench.svelte';
  import { targetsOf, type Problem } from '../../core/problem/problem.ts';
  import { goalOf } from '../../core/reader/question.ts';
  import { problemId } from '../../core/problem/id.ts';
  import type { Sketch } from '../../core/problem/edit.ts';

  const { params }: { params: Params } = $props();

  function sketchOf(problem: Problem): Sketch {
    const { position, toPlay } = problem;
    return {
      position,
      toPlay,
      targets: targetsOf(problem),
      goal: problem.judge === 'search' ? goalOf(problem) : 'capture',
    };
  }

  /** `sgf` is the board as it was last left, so it comes before the stored problem. */
  async function open({
    sgf,
    problem: id,
    title,
    goal,
  }: Params): Promise<{ start: Sketch; subject: Subject }> {
    const [problem] = id ? await call('problems.get', [id]).catch(() => []) : [];
    if (id && !problem) toast(m.missing);
    const start = problem && !sgf ? sketchOf(problem) : parseSketch(sgf ?? '');
    const savedAs = problem ? problemId(sketchOf(problem)) : null;
    return {
      // With no target, the board does not show the goal.
      start: start.targets.length === 0 && goal === 'escape' ? { ...start, goal } : start,
      subject: new Subject(problem?.id ?? null, title ?? problem?.title ?? '', savedAs),
    };
  }

  const opening = open(untrack(() => params));
</script>

{#await opening}
  <Busy text={common.loading} centred />
{:then opened}
  <Workbench {...opened} {params} />
{/await}
