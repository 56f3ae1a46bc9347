<script lang="ts">
  import { makeVertex } from '../../core/board/point.ts';
  import type { Assessment } from '../../core/problem/assess.ts';
  import type { Sketch } from '../../core/problem/edit.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    sketch: Sketch;
    assessment: Assessment | null;
    onsuggest: () => void;
  }

  const { sketch, assessment, onsuggest }: Props = $props();
</script>

<div class="verdict" role="status">
  {#if !sketch.position.cells.some(Boolean)}
    <Notice title={m.states.empty.title}>{m.states.empty.text}</Notice>
  {:else if sketch.targets.length === 0}
    <Notice title={m.states.untargeted.title}>
      <p>{m.states.untargeted.text}</p>
      <div class="more"><Button size="small" onclick={onsuggest}>{m.suggest}</Button></div>
    </Notice>
  {:else if !assessment}
    <Notice><Busy text={m.reading} /></Notice>
  {:else if assessment.state === 'works'}
    {const { answers, category, level, position } = $derived(assessment.problem)}
    <Notice tone="good" title={m.works}>
      <p>{m.answers(answers.map((answer) => makeVertex(position, answer)))}</p>
      <div class="more cluster">
        {#if category}<Badge>{common.categories[category]}</Badge>{/if}
        <Badge>{common.level(level)}</Badge>
      </div>
    </Notice>
  {:else}
    {const { state } = $derived(assessment)}
    {const { title, text } = $derived(
      state === 'fails' || state === 'settled' ? m[state][sketch.goal] : m.states[state],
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
  .more {
    margin-top: var(--space-2);
  }
</style>
