<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { PROBLEM_CATEGORIES } from '../../core/problem/problem.ts';
  import { resultOf, type Attempt, type Result } from '../../core/study/attempt.ts';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { whenLogged } from '../drill/log.ts';
  import Drill from '../drill/Drill.svelte';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/course/index.ts';
  import { now } from '../app/now.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import CourseMarks from './CourseMarks.svelte';
  import Lesson from './Lesson.svelte';

  const props: { params: Params } = $props();
  const rememberParams = claimAddress();
  const params = untrack(() => props.params);
  const category = PROBLEM_CATEGORIES.find((each) => each === params.category) ?? PROBLEM_CATEGORIES[0];
  const following = PROBLEM_CATEGORIES.at(PROBLEM_CATEGORIES.indexOf(category) + 1);
  const sitting = crypto.randomUUID();
  const course = live(
    () => whenLogged().then(() => call('study.course', { now: now(), category })),
    ['attempts'],
  );
  /** A guest has no log to ask. */
  const guestResults = new SvelteMap<string, Result | null>();
  const problems = $derived(course.value ?? []);
  const results = $derived(problems.map(({ dealt, result }) => guestResults.get(dealt.problem.id) ?? result));
  const left = $derived(results.filter((result) => result === null).length);
  /** The first problem that is still to be done, counted from 1, or 0 once the course is finished. */
  const place = $derived(results.indexOf(null) + 1);
  const example = $derived(
    problems.map(({ dealt }) => dealt.problem).find(({ judge }) => judge === 'search'),
  );

  /** The lesson is 0, the problems count from 1, and the end comes after them. */
  let page = $state(/^\d+$/.test(params.page ?? '') ? Number(params.page) : 0);
  const title = $derived(m.title(common.categories[category]));

  function turnTo(number: number): void {
    page = number;
    rememberParams({ category, page: number || null });
  }

  function onattempt(attempt: Attempt): void {
    if (settings.guest) guestResults.set(attempt.problem, resultOf(attempt));
  }
</script>

{#if example?.judge === 'search'}
  {#if page === 0}
    <Lesson {category} {example} {results} onstart={() => turnTo(place || 1)} />
  {:else if page <= problems.length}
    {#key page}
      <Drill
        dealt={problems[page - 1].dealt}
        occasion={{ sitting, set: 'course', onattempt }}
        named
        nextLabel={page === problems.length ? m.finish : undefined}
        onnext={() => turnTo(page + 1)}
      >
        {#snippet header()}
          <header>
            <h1>{title}</h1>
            <CourseMarks {results} current={page - 1} text={m.place(page, problems.length)} />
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
        title={left > 0 ? m.left(left) : m.done}
        text={left < results.length
          ? m.score(results.filter((result) => result === 'solved').length, results.length - left)
          : undefined}
      >
        {#if left > 0}<Button variant="primary" onclick={() => turnTo(place)}>{m.goOn(place)}</Button>{/if}
        <Button
          variant={left > 0 ? 'secondary' : 'primary'}
          onclick={() => navigate('drill', { set: 'practice', category })}
        >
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
