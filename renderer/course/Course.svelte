<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { CATEGORIES } from '../../core/reader/question.ts';
  import type { TryReport } from '../../core/drill/report.ts';
  import type { SearchProblem } from '../../core/problem/problem.ts';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { logTry } from '../drill-set/log.ts';
  import Drill from '../drill/Drill.svelte';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/course/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import Progress from '../ui/Progress.svelte';
  import Lesson from './Lesson.svelte';

  const props: { params: Params } = $props();
  const rememberParams = claimAddress();
  const params = untrack(() => props.params);
  const category = CATEGORIES.find((each) => each === params.category) ?? CATEGORIES[0];
  const following = CATEGORIES.at(CATEGORIES.indexOf(category) + 1);
  const sitting = crypto.randomUUID();
  const course = live(() => call('drill.course', category));
  const tried = new SvelteSet<string>();
  const solved = new SvelteSet<string>();

  /** The lesson is 0, the problems count from 1, and the end comes after them. */
  let page = $state(/^\d+$/.test(params.page ?? '') ? Number(params.page) : 0);
  const title = $derived(m.title(common.categories[category]));

  function turnTo(number: number): void {
    page = number;
    rememberParams({ category, page: number || null });
  }

  function record(problem: SearchProblem, report: TryReport): void {
    tried.add(problem.id);
    if (report.tryNumber === 1 && report.outcome === 'solved') solved.add(problem.id);
    logTry({ sitting, set: 'course' }, problem, report);
  }
</script>

{#if course.value?.length}
  {const problems = $derived(course.value)}
  {#if page === 0}
    <Lesson {category} {problems} onstart={() => turnTo(1)} />
  {:else if page <= problems.length}
    {#key page}
      {const problem = $derived(problems[page - 1])}
      <Drill
        {problem}
        named
        nextLabel={page === problems.length ? m.finish : undefined}
        onreport={(report) => record(problem, report)}
        onnext={() => turnTo(page + 1)}
      >
        {#snippet header()}
          <header>
            <h1>{title}</h1>
            <Progress label={m.place(page, problems.length)} value={page - 1} max={problems.length} />
            <p class="small muted">{m.place(page, problems.length)}</p>
          </header>
        {/snippet}
        {#snippet actions()}
          <Button variant="quiet" size="small" icon={BookOpen} onclick={() => turnTo(0)}>{m.toLesson}</Button>
        {/snippet}
      </Drill>
    {/key}
  {:else}
    <Page {title} width="narrow">
      <Empty
        icon={GraduationCap}
        title={m.done}
        text={tried.size > 0 ? m.score(solved.size, tried.size) : undefined}
      >
        <Button variant="primary" onclick={() => navigate('drill', { set: 'practice', category })}>
          {m.practise}
        </Button>
        {#if following}
          <Button onclick={() => navigate('course', { category: following })}>
            {m.nextCourse(common.categories[following])}
          </Button>
        {/if}
        <Button variant="quiet" onclick={() => navigate('train')}>{m.toTrain}</Button>
      </Empty>
    </Page>
  {/if}
{:else}
  <Page {title} width="narrow">
    {#if course.isLoading}
      <Busy text={common.loading} centred />
    {:else}
      <Empty
        icon={TriangleAlert}
        title={m.failed}
        text={course.error ? describeFault(course.error) : undefined}
      >
        <Button onclick={course.reload}>{common.retry}</Button>
      </Empty>
    {/if}
  </Page>
{/if}

<style>
  header {
    display: grid;
    gap: var(--space-2);
  }
</style>
