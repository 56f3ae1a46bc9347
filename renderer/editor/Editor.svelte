<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import Busy from '../ui/Busy.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { parseSketch } from './address.ts';
  import { EditedProblem } from './desk.svelte.ts';
  import Workbench from './Workbench.svelte';
  import type { Disagreement } from '../../core/problem/problem.ts';
  import { problemId } from '../../core/problem/id.ts';
  import { sketchOf, type Sketch } from '../../core/problem/edit.ts';

  const { params }: { params: Params } = $props();

  /** `sgf` is the board as it was last left, so it comes before the stored problem. */
  async function open({
    sgf,
    problem: id,
    title,
    goal,
  }: Params): Promise<{ start: Sketch; subject: EditedProblem; disagreement?: Disagreement }> {
    const [problem] = id ? await call('problems.get', [id]).catch(() => []) : [];
    if (id && !problem) toast(m.missing);
    const start = problem && !sgf ? sketchOf(problem) : parseSketch(sgf ?? '', goal);
    const savedAs = problem ? problemId(sketchOf(problem)) : null;
    return {
      start,
      disagreement: problem?.judge === 'file' ? problem.disagreement : undefined,
      subject: new EditedProblem(problem?.id ?? null, title ?? problem?.title ?? '', savedAs),
    };
  }

  const opening = open(untrack(() => params));
</script>

{#await opening}
  <Busy text={common.loading} centred />
{:then opened}
  <Workbench {...opened} {params} />
{/await}
