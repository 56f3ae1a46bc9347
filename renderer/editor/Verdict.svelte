<script lang="ts">
  import { makeVertex } from '../../core/board/point.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as drill } from '../i18n/drill/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import type { SketchDesk } from './desk.svelte.ts';

  interface Props {
    desk: SketchDesk;
    onsuggest: () => void;
  }

  const { desk, onsuggest }: Props = $props();
  const { sketch, assessment, progress } = $derived(desk);
  const isGroup = $derived(sketch.goal === 'kill' || sketch.goal === 'live');
  const GROUP_STATES = { ko: 'koAlready', unknown: 'tooWide' } as const;
  const tagNames: Readonly<Partial<Record<string, string>>> = $derived(drill.tags);
</script>

<div class="verdict" role="status">
  {#if !sketch.position.cells.some(Boolean)}
    <Notice title={m.states.empty.title}>{m.states.empty.text}</Notice>
  {:else if sketch.targets.length === 0}
    <Notice title={m.states.untargeted.title}>
      <p>{m.states.untargeted.text}</p>
      <div class="more"><Button size="small" onclick={onsuggest}>{m.suggest}</Button></div>
    </Notice>
  {:else if !assessment && desk.isStopped}
    <Notice title={m.stopped}>
      <div class="more">
        <Button size="small" onclick={() => (desk.isStopped = false)}>{m.readAgain}</Button>
      </div>
    </Notice>
  {:else if !assessment}
    <Notice>
      <Busy text={m.reading} />
      {#if progress !== null}
        <div class="more long">
          <Progress label={m.reading} value={progress} />
          <Button size="small" onclick={() => (desk.isStopped = true)}>{common.cancel}</Button>
        </div>
      {/if}
    </Notice>
  {:else if assessment.state === 'works'}
    {const { answers, category, level, position, tags } = $derived(assessment.problem)}
    <Notice tone="good" title={tags.includes('ko') ? m.worksAsKo : m.works}>
      <p>{m.answers(answers.map((answer) => makeVertex(position, answer)))}</p>
      <div class="more cluster">
        {#if category}<Badge>{common.categories[category]}</Badge>{/if}
        {#each tags.flatMap((tag) => tagNames[tag] ?? []) as tag (tag)}<Badge>{tag}</Badge>{/each}
        <Badge>{common.level(level)}</Badge>
      </div>
    </Notice>
  {:else}
    {const { state } = $derived(assessment)}
    {const { title, text } = $derived(
      state === 'fails' || state === 'settled'
        ? m[state][sketch.goal]
        : m.states[isGroup && state !== 'open' && state !== 'breathless' ? GROUP_STATES[state] : state],
    )}
    <Notice tone="warn" {title}>{text}</Notice>
  {/if}
</div>

<style>
  /* As tall as most verdicts, so that the controls below stay put while stones are placed. */
  .verdict {
    display: grid;
    flex: none;
    min-height: 7.25rem;
  }
  .long {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  .more {
    margin-top: var(--space-2);
  }
</style>
