<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import SearchX from '@lucide/svelte/icons/search-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { onMount, untrack } from 'svelte';
  import type { Result } from '../../core/study/attempt.ts';
  import { QUIZZES, type Quiz } from '../../core/study/quiz/quiz.ts';
  import { SET_LENGTH } from '../../core/study/sets.ts';
  import { navigate, type Params } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import CourseMarks from '../course/CourseMarks.svelte';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m } from '../i18n/quiz/index.ts';
  import { importFiles } from '../library/actions.ts';
  import { now } from '../app/now.ts';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import Noticing from './Noticing.svelte';
  import Status from './Status.svelte';

  const { params }: { params: Params } = $props();

  const quiz = untrack(() => QUIZZES.find((each) => each === params.quiz) ?? QUIZZES[0]);
  const title = $derived(m.names[quiz].name);
  const seen: string[] = [];

  let current = $state.raw<Quiz | null>(null);
  let phase = $state<'dealing' | 'asking' | 'over' | 'failed'>('dealing');
  let error = $state.raw<unknown>(null);
  let results = $state.raw<readonly Result[]>([]);
  /** The index of the question on the board. One that could not be judged gives its place to the next. */
  let index = $state(0);
  /** The next question is made while the student looks at the answer to this one. */
  let ahead: Promise<Quiz | null> | null = null;

  const make = (): Promise<Quiz | null> => call('quiz.make', { quiz, seen });

  async function deal(): Promise<void> {
    if (results.length === SET_LENGTH) return void (phase = 'over');
    const coming = ahead ?? make();
    [ahead, phase, index] = [null, 'dealing', results.length];
    try {
      current = await coming;
      if (current) seen.push(current.quiz === 'notice' ? String(current.game) : current.source);
      phase = current ? 'asking' : 'over';
    } catch (failure) {
      [error, phase] = [failure, 'failed'];
    }
  }

  function onanswer(isRight: boolean): void {
    results = [...results, isRight ? 'solved' : 'missed'];
    void call('quiz.record', { ...now(), showing: crypto.randomUUID(), quiz, isRight });
    if (results.length < SET_LENGTH) ahead = make().catch(make);
  }

  onMount(() => void deal());
</script>

{#snippet header()}
  <div class="stack">
    <div class="title">
      <h1>{title}</h1>
      {#if settings.guest}<Badge tone="warn">{sets.guest}</Badge>{/if}
      <Button
        variant="quiet"
        size="small"
        icon={X}
        onclick={() => (results.length > 0 ? (phase = 'over') : navigate('train'))}
      >
        {sets.end}
      </Button>
    </div>
    <CourseMarks
      results={Array.from({ length: SET_LENGTH }, (_, each) => results.at(each) ?? null)}
      current={index}
      text={sets.place(index + 1, SET_LENGTH)}
    />
  </div>
{/snippet}

{#if phase === 'dealing'}
  <Busy centred text={m.dealing} />
{:else if phase === 'asking' && current}
  {const nextLabel = $derived(results.length === SET_LENGTH ? sets.finish : m.next)}
  {#key current}
    {#if current.quiz === 'notice'}
      <Noticing quiz={current} {header} {nextLabel} {onanswer} onnext={deal} />
    {:else}
      <Status quiz={current} {header} {nextLabel} {onanswer} onnext={deal} />
    {/if}
  {/key}
{:else}
  <Page {title} width="narrow">
    {#if phase === 'failed'}
      <Empty icon={TriangleAlert} title={sets.failed} text={describeFault(error)}>
        <Button variant="primary" onclick={deal}>{common.retry}</Button>
      </Empty>
    {:else if results.length === 0}
      <Empty icon={SearchX} {...m.nothing[quiz === 'notice' ? 'games' : 'problems']}>
        {#if quiz === 'notice'}<Button onclick={importFiles}>{m.import}</Button>{/if}
        <Button variant="primary" onclick={() => navigate('train')}>{sets.toTrain}</Button>
      </Empty>
    {:else}
      <Empty
        icon={GraduationCap}
        title={m.score(results.filter((result) => result === 'solved').length, results.length)}
        text={m.names[quiz].advice}
      >
        <Button onclick={() => navigate('quiz', { quiz })}>{sets.another}</Button>
        <Button variant="primary" onclick={() => navigate('train')}>{sets.toTrain}</Button>
      </Empty>
    {/if}
  </Page>
{/if}

<style>
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h1 {
    flex: 1;
  }
</style>
