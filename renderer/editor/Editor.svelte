<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import Busy from '../ui/Busy.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { parseSketch } from './address.ts';
  import Workbench from './Workbench.svelte';
  import { goalIn, targetsOf } from '../../core/problem/problem.ts';
  import type { Sketch } from '../../core/problem/edit.ts';

  const { params }: { params: Params } = $props();

  /** `sgf` is the board as it was last left, so it comes before the stored problem. */
  async function open({
    sgf,
    problem: id,
    title,
  }: Params): Promise<{ start: Sketch; name: string; id: string | null }> {
    const [problem] = id ? await call('problems.get', [id]).catch(() => []) : [];
    if (id && !problem) toast(m.missing);
    return {
      start:
        problem && !sgf
          ? {
              position: problem.position,
              toPlay: problem.toPlay,
              targets: targetsOf(problem),
              goal: goalIn(problem) ?? 'capture',
            }
          : parseSketch(sgf ?? ''),
      name: title ?? problem?.title ?? '',
      id: problem?.id ?? null,
    };
  }

  const opening = open(untrack(() => params));
</script>

{#await opening}
  <Busy text={common.loading} centred />
{:then opened}
  <Workbench {...opened} />
{/await}
