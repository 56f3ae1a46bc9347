<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { makeVertex, type Point } from '../../core/board/point.ts';
  import { isLegal } from '../../core/board/rules.ts';
  import { aimOf } from '../../core/reader/life/question.ts';
  import type { QuizFight, Noticed, NoticeQuiz } from '../../core/study/quiz/quiz.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { href } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import { numberedPicture } from '../drill/picture.ts';
  import Stepper from '../drill/Stepper.svelte';
  import Verdict from '../drill/Verdict.svelte';
  import type { Message } from '../drill/wording.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as drill } from '../i18n/drill/index.ts';
  import { m } from '../i18n/quiz/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Asking from './Asking.svelte';
  import Next from './Next.svelte';
  import { Replay } from './replay.svelte.ts';

  interface Props {
    quiz: NoticeQuiz;
    header: Snippet;
    nextLabel: string;
    /** Not called for a move that cannot be judged. */
    onanswer: (isRight: boolean) => void;
    onnext: () => void;
  }

  const props: Props = $props();
  const { position, toPlay, fights, game, move: played } = untrack(() => props.quiz);
  const replay = new Replay();

  /** The student's move, if it was not "Nothing here". */
  let move = $state<Point | null>(null);
  let standing = $state<Noticed['standing'] | null>(null);
  let fight = $state.raw<QuizFight | null>(null);
  let isBusy = $state(false);

  const isOpen = $derived(standing === null && !isBusy);
  const picture = $derived(
    numberedPicture(fight?.question ?? { position, toPlay, targets: [] }, replay.moves),
  );
  const cross = $derived<Mark[]>(
    move !== null && standing === 'wrong' && !picture.numbers?.has(move)
      ? [{ point: move, kind: 'cross', tone: 'bad' }]
      : [],
  );
  const message = $derived.by((): Message | null => {
    if (standing === null) return null;
    const found = fight ? m.found[aimOf(fight.question)](makeVertex(position, fight.line[0])) : m.calm;
    if (standing === 'unknown')
      return { tone: 'neutral', title: m.unjudged, sentences: [m.noCost, ...(fight ? [found] : [])] };
    if (standing === 'right') return { tone: 'good', title: m.right, sentences: [found] };
    return { tone: 'bad', title: fight ? m.overlooked : m.falseAlarm, sentences: [found] };
  });

  function settle(result: Noticed['standing'], shown = fights.at(0)): void {
    standing = result;
    fight = shown ?? null;
    replay.play(shown?.line ?? []);
    if (result !== 'unknown') props.onanswer(result === 'right');
  }

  async function play(point: Point): Promise<void> {
    if (!isOpen || !isLegal(position, toPlay, point)) return;
    isBusy = true;
    try {
      const noticed = await call('quiz.judge', { position, toPlay, fights, move: point });
      move = point;
      settle(noticed.standing, noticed.standing === 'right' ? noticed.fight : undefined);
    } finally {
      isBusy = false;
    }
  }

  function sayNothing(): void {
    if (isOpen) settle(fights.length === 0 ? 'right' : 'wrong');
  }

  onMount(() => listenForKeys({ n: sayNothing }));
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {...picture}
      marks={[...picture.marks, ...cross]}
      label={drill.board([])}
      ghost={isOpen ? toPlay : null}
      onpoint={play}
    />
  {/snippet}
  {@render props.header()}
  <Asking text={m.ask.notice(common.colour(toPlay))} colour={toPlay} />
  <Verdict {message} prompt={m.prompts.notice} {isBusy} />
  {#if standing === null}
    <Button size="large" shortcut="N" disabled={isBusy} onclick={({ detail }) => detail < 2 && sayNothing()}>
      {m.answers.nothing}
    </Button>
  {:else}
    {#if fight}<Stepper count={replay.count} length={replay.line.length} onstep={replay.step} />{/if}
    <Next label={props.nextLabel} onnext={props.onnext} />
    <p class="small"><a href={href('review', { game, move: played })}>{drill.game.link(played + 1)}</a></p>
  {/if}
</BoardLayout>
