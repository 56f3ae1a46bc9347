<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { makeVertex } from '../../core/board/point.ts';
  import { cropOf, cropWith } from '../../core/drill/crop.ts';
  import { targetStones } from '../../core/problem/problem.ts';
  import {
    LADDER_ANSWERS,
    LIFE_ANSWERS,
    type LadderAnswer,
    type LadderQuiz,
    type LifeAnswer,
    type LifeQuiz,
  } from '../../core/study/quiz/quiz.ts';
  import { listenForKeys } from '../app/keys.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import { numberedPicture } from '../drill/picture.ts';
  import Stepper from '../drill/Stepper.svelte';
  import Verdict from '../drill/Verdict.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m as drill } from '../i18n/drill/index.ts';
  import { m } from '../i18n/quiz/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Asking from './Asking.svelte';
  import Next from './Next.svelte';
  import { Replay } from './replay.svelte.ts';

  interface Props {
    quiz: LadderQuiz | LifeQuiz;
    header: Snippet;
    nextLabel: string;
    onanswer: (isRight: boolean) => void;
    onnext: () => void;
  }

  const props: Props = $props();
  const quiz = untrack(() => props.quiz);
  const { position, targets, proofs, answer } = quiz;
  const answers = quiz.quiz === 'ladder' ? LADDER_ANSWERS : LIFE_ANSWERS;
  const breaker = quiz.quiz === 'ladder' ? quiz.breaker : null;
  /** It takes no account of the lines, or the frame would tell of the answer. */
  const frame =
    quiz.quiz === 'ladder' ? null : cropOf({ position, targets, answers: [], line: [], category: null });
  const replay = new Replay();

  let given = $state<LadderAnswer | LifeAnswer | null>(null);
  let proof = $state.raw(proofs[0]);

  const picture = $derived(numberedPicture({ position, targets, toPlay: proof.toPlay }, replay.moves));
  const pointer = $derived<Mark[]>(
    given && breaker !== null ? [{ point: breaker, kind: 'ring', tone: 'bad' }] : [],
  );
  const reason = $derived.by(() => {
    if (answer === 'fails') return m.why.fails(breaker === null ? '' : makeVertex(position, breaker));
    if (answer !== 'unsettled') return m.why[answer](common.colour(proofs[0].toPlay));
    const [kill, live] = proofs.map(({ toPlay, line }) => [
      common.colour(toPlay),
      makeVertex(position, line[0]),
    ]);
    return m.why.unsettled(kill[0], kill[1], live[0], live[1]);
  });
  const message = $derived(
    given && {
      tone: given === answer ? ('good' as const) : ('bad' as const),
      title: given === answer ? m.right : m.wrong,
      sentences: [reason],
    },
  );

  function give(chosen: LadderAnswer | LifeAnswer): void {
    if (given) return;
    given = chosen;
    replay.play(proof.line);
    props.onanswer(chosen === answer);
  }

  function show(index: number): void {
    proof = proofs[index];
    replay.play(proof.line);
  }

  onMount(() =>
    listenForKeys(Object.fromEntries(answers.map((each, index) => [index + 1, () => give(each)]))),
  );
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {...picture}
      marks={[...picture.marks, ...pointer]}
      label={drill.board(targetStones(quiz).map((stone) => makeVertex(position, stone)))}
      crop={cropWith(position, frame, replay.line)}
    />
  {/snippet}
  {@render props.header()}
  {#if quiz.quiz === 'ladder'}
    <Asking text={m.ask.ladder(common.colour(proofs[0].toPlay))} colour={proofs[0].toPlay} />
  {:else}
    <Asking text={m.ask.life} />
  {/if}
  <Verdict {message} prompt={m.prompts[quiz.quiz]} isBusy={false} />
  {#if given}
    {#if proofs.length > 1}
      <Segmented
        label={m.whoFirst}
        value={proofs.indexOf(proof)}
        options={proofs.map(({ toPlay }, value) => ({ value, label: m.first(common.colour(toPlay)) }))}
        onchange={show}
      />
    {/if}
    <Stepper count={replay.count} length={replay.line.length} onstep={replay.step} />
    <Next label={props.nextLabel} onnext={props.onnext} />
  {:else}
    <div class="answers">
      {#each answers as each, index (each)}
        <Button size="large" shortcut={String(index + 1)} onclick={({ detail }) => detail < 2 && give(each)}>
          {m.answers[each]}
        </Button>
      {/each}
    </div>
  {/if}
</BoardLayout>

<style>
  .answers {
    display: grid;
    gap: var(--space-2);
  }
</style>
