<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { chainsAt } from '../../core/board/chain.ts';
  import { BLACK } from '../../core/board/colour.ts';
  import { makeVertex, type Point } from '../../core/board/point.ts';
  import { after } from '../../core/board/rules.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import Verdict from '../drill/Verdict.svelte';
  import type { Message } from '../drill/wording.ts';
  import { m } from '../i18n/basics/index.ts';
  import { m as drill } from '../i18n/drill/index.ts';
  import { m as quiz } from '../i18n/quiz/index.ts';
  import Asking from '../quiz/Asking.svelte';
  import Next from '../quiz/Next.svelte';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import { answersTo, type BasicsStep } from './steps.ts';

  const props: { step: BasicsStep; header: Snippet; nextLabel: string; onnext: () => void } = $props();
  const step = untrack(() => props.step);
  const { ask, marked } = step;
  const answers = answersTo(step);
  const isMove = ask !== 'liberties' && ask !== 'find';
  const words = $derived(m.steps[step.name]);

  let found = $state.raw<readonly Point[]>([]);
  let slip = $state<Point | null>(null);

  const isDone = $derived(found.length === (ask === 'liberties' ? answers.length : 1));
  const position = $derived(isDone && isMove ? after(step.position, BLACK, found[0]) : step.position);
  /** Once a step is done, the liberties that it was about are numbered. */
  const counted = $derived(
    ask === 'liberties'
      ? found
      : isDone
        ? chainsAt(position, ask === 'find' ? found : marked).flatMap((chain) => chain.liberties)
        : [],
  );
  const marks = $derived<Mark[]>([
    ...(ask === 'find' && isDone ? answers : marked)
      .filter((point) => position.cells[point])
      .map((point): Mark => ({ point, kind: 'target' })),
    ...counted.map((point, index): Mark => ({ point, kind: 'label', text: String(index + 1), tone: 'good' })),
    ...(slip === null ? [] : [{ point: slip, kind: 'cross', tone: 'bad' } as const]),
  ]);
  const message = $derived.by((): Message | null => {
    if (isDone) return { tone: 'good', title: quiz.right, sentences: [words.done] };
    return slip === null ? null : { tone: 'warn', title: m.notThere, sentences: [m.slips[ask]] };
  });

  function onpoint(point: Point): void {
    if (isDone || found.includes(point)) return;
    slip = answers.includes(point) ? null : point;
    if (slip === null) found = [...found, point];
  }
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {position}
      {marks}
      label={drill.board(marked.map((stone) => makeVertex(position, stone)))}
      lastMove={isMove ? found.at(0) : null}
      ghost={isMove && !isDone ? BLACK : null}
      {onpoint}
    />
  {/snippet}
  {@render props.header()}
  <Asking text={m.asks[ask]} colour={isMove ? BLACK : undefined} />
  <p>{words.lesson}</p>
  <Verdict {message} prompt={found.length > 0 ? m.soFar(found.length) : m.click} isBusy={false} />
  {#if isDone}<Next label={props.nextLabel} onnext={props.onnext} />{/if}
</BoardLayout>
