<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import {
    PROBLEM_CATEGORIES,
    type ProblemCategory,
    type SearchProblem,
  } from '../../core/problem/problem.ts';
  import type { Result } from '../../core/study/attempt.ts';
  import { href } from '../app/route.ts';
  import { language } from '../i18n/catalogue.ts';
  import { common } from '../i18n/common/index.ts';
  import { ja } from '../i18n/common/ja.ts';
  import { m } from '../i18n/course/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import CourseMarks from './CourseMarks.svelte';
  import Demonstration from './Demonstration.svelte';

  interface Props {
    category: ProblemCategory;
    example: SearchProblem;
    results: readonly (Result | null)[];
    onstart: () => void;
  }

  const { category, example, results, onstart }: Props = $props();
  const name = $derived(common.categories[category]);
  const lesson = $derived(m.lessons[category]);
  const done = $derived(results.filter((result) => result !== null).length);
  const isFinished = $derived(done === results.length);
</script>

<Demonstration problem={example} label={m.diagram(name)}>
  {#snippet children(caption)}
    <div>
      <h1>{m.title(name)}</h1>
      {#if language() !== 'ja'}<p class="muted" lang="ja">{ja.categories[category]}</p>{/if}
    </div>
    <p>{lesson.what}</p>
    <p>{lesson.how}</p>
    <p class="caption">{caption}</p>
    <Notice title={m.beware}>{lesson.beware}</Notice>
    {#if done > 0}<CourseMarks {results} text={isFinished ? m.done : m.progress(done, results.length)} />{/if}
    <Button variant="primary" size="large" onclick={onstart}>
      {done === 0 ? m.start(results.length) : isFinished ? m.again : m.goOn(results.indexOf(null) + 1)}
      <ArrowRight size={18} aria-hidden="true" />
    </Button>
    <nav class="cluster small" aria-label={m.courses}>
      {#each PROBLEM_CATEGORIES.filter((other) => other !== category) as other (other)}
        <a href={href('course', { category: other })}>{common.categories[other]}</a>
      {/each}
    </nav>
  {/snippet}
</Demonstration>

<style>
  /* Room for two lines, so that nothing jumps as the diagram plays. */
  .caption {
    flex: none;
    min-height: 2lh;
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
    align-content: center;
  }
  nav {
    gap: var(--space-1) var(--space-4);
    margin-top: auto;
  }
</style>
