<script lang="ts">
  import { onMount } from 'svelte';
  import type { Task } from '../../core/drill/task.ts';
  import { keyPrompt } from '../../core/problem/key.ts';
  import type { Problem } from '../../core/problem/problem.ts';
  import TechniqueBadge from '../course/TechniqueBadge.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Stone from '../ui/Stone.svelte';
  import { goalSentence } from './wording.ts';

  interface Props {
    problem: Problem;
    task: Task;
    isMarked: boolean;
    /** The technique may be told. */
    isNamed: boolean;
  }

  const { problem, task, isMarked, isNamed }: Props = $props();
  const prompt = $derived(keyPrompt(problem.key ?? ''));
  const tags: Readonly<Partial<Record<string, string>>> = $derived(m.tags);
  let heading: HTMLElement;

  // A new problem takes the focus, so that a screen reader says what is asked.
  onMount(() => heading.focus({ preventScroll: true }));
</script>

<div class="goal">
  <h2 bind:this={heading} tabindex="-1">
    <span class="stone"><Stone colour={task.toPlay} /></span>{goalSentence(task, isMarked)}
  </h2>
  <div class="cluster">
    <Badge>{common.level(problem.level)}</Badge>
    {#if isNamed && problem.category}
      <TechniqueBadge category={problem.category} />
      {#each problem.tags.flatMap((tag) => tags[tag] ?? []) as tag (tag)}<Badge>{tag}</Badge>{/each}
    {/if}
  </div>
  {#if prompt}<p class="prompt">{prompt}</p>{/if}
</div>

<style>
  .goal {
    display: grid;
    gap: var(--space-2);
  }
  h2 {
    display: flex;
    gap: var(--space-2);
    outline: none;
    text-wrap: balance;
  }
  .stone {
    display: flex;
    align-items: center;
    height: 1lh;
  }
  .prompt {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
