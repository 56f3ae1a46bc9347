<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { onMount, type Snippet } from 'svelte';
  import { ORIENTATIONS } from '../../core/board/symmetry.ts';
  import { weakestTarget } from '../../core/reader/steps.ts';
  import { cropOf } from '../../core/drill/crop.ts';
  import { makeTask, momentAfter } from '../../core/drill/task.ts';
  import type { SearchProblem } from '../../core/problem/problem.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Board from '../board/Board.svelte';
  import { numberedPicture } from '../drill/picture.ts';
  import Stepper from '../drill/Stepper.svelte';
  import { prefersStillness } from '../drill/tempo.ts';
  import { goalSentence, moveSentence, solutionSentence } from '../drill/wording.ts';
  import { m } from '../i18n/course/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    problem: SearchProblem;
    label: string;
    /** The text beside the diagram, which is given the words for the move that is shown. */
    children: Snippet<[string]>;
  }

  const { problem, label, children }: Props = $props();

  /** The eye needs time for the first position and the last. Later moves of a long line are only more of the same. */
  const BEAT_MS = { rest: 2600, early: 2000, late: 380 };
  const EARLY_MOVES = 4;

  let count = $state(0);
  let isPlaying = $state(!prefersStillness());
  const length = $derived(problem.line.length);
  const moves = $derived(problem.line.slice(0, count));
  const caption = $derived.by(() => {
    const played = moveSentence(problem, moves);
    if (played === null) return goalSentence(problem, true);
    if (problem.enclosure) return solutionSentence(makeTask(problem, ORIENTATIONS[0]), moves);
    const moment = momentAfter(problem, moves);
    const isAtari = !moment.isDecided && weakestTarget(moment).liberties.length === 1;
    return isAtari ? `${played} ${m.atari}` : played;
  });

  $effect(() => {
    if (!isPlaying) return;
    const beat = count === 0 || count === length ? 'rest' : count < EARLY_MOVES ? 'early' : 'late';
    const timer = setTimeout(() => (count = (count + 1) % (length + 1)), BEAT_MS[beat]);
    return () => clearTimeout(timer);
  });

  function step(to: number): void {
    isPlaying = false;
    count = to;
  }

  const toggle = (): void => void (isPlaying = !isPlaying);
  onMount(() => listenForKeys({ Space: toggle }));
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {...numberedPicture(problem, moves)}
      {label}
      crop={cropOf(problem)}
      coordinates={settings.coordinates}
    />
  {/snippet}
  {#snippet below()}
    <Stepper {count} {length} onstep={step}>
      <Button
        variant="primary"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? m.pause : m.play}
        shortcut="Space"
        onclick={toggle}
      />
    </Stepper>
  {/snippet}
  {@render children(caption)}
</BoardLayout>
