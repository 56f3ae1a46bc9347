<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { onMount, type Snippet } from 'svelte';
  import { cropOf } from '../../core/problem/judge/crop.ts';
  import type { Problem } from '../../core/problem/problem.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Board from '../board/Board.svelte';
  import { numberedPicture } from '../drill/picture.ts';
  import Stepper from '../drill/Stepper.svelte';
  import { prefersStillness } from '../drill/tempo.ts';
  import { m } from '../i18n/course/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    problem: Problem;
    label: string;
    /** The text beside the diagram. */
    children: Snippet;
  }

  const { problem, label, children }: Props = $props();

  /** The eye needs time for the first position and the last. Later moves of a long line are only more of the same. */
  const BEAT_MS = { rest: 2200, early: 1000, late: 380 };
  const EARLY_MOVES = 6;

  let count = $state(0);
  let isPlaying = $state(!prefersStillness());
  const length = $derived(problem.line.length);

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
      {...numberedPicture(problem, problem.line.slice(0, count))}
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
  {@render children()}
</BoardLayout>
