<script lang="ts">
  import { untrack } from 'svelte';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import CourseMarks from '../course/CourseMarks.svelte';
  import { m } from '../i18n/basics/index.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import StepView from './StepView.svelte';
  import { BASICS_STEPS } from './steps.ts';

  const { params }: { params: Params } = $props();
  const rememberParams = claimAddress();

  let index = $state(
    untrack(() =>
      Math.max(
        0,
        BASICS_STEPS.findIndex(({ name }) => name === params.step),
      ),
    ),
  );
  const isLast = $derived(index === BASICS_STEPS.length - 1);

  function next(): void {
    if (isLast) return navigate('drill', { set: 'basics' });
    rememberParams({ step: BASICS_STEPS[++index].name });
  }
</script>

{#key index}
  <StepView step={BASICS_STEPS[index]} nextLabel={isLast ? m.toCaptures : m.next} onnext={next}>
    {#snippet header()}
      <div class="stack">
        <h1>{m.title}</h1>
        <CourseMarks
          results={BASICS_STEPS.map((_, each) => (each < index ? 'solved' : null))}
          current={index}
          text={sets.place(index + 1, BASICS_STEPS.length)}
        />
      </div>
    {/snippet}
  </StepView>
{/key}
