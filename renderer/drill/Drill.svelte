<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { PASS, type Point } from '../../core/board/point.ts';
  import { cropOf } from '../../core/drill/crop.ts';
  import type { Dealt } from '../../core/study/views.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/drill/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import { DrillAnalysis, type AnalysisMode } from './analysis.svelte.ts';
  import AnalysisPanel from './AnalysisPanel.svelte';
  import AuthorsNote from './AuthorsNote.svelte';
  import DrillBoard from './DrillBoard.svelte';
  import GameLink from './GameLink.svelte';
  import Goal from './Goal.svelte';
  import ReadingPanel from './ReadingPanel.svelte';
  import { Showing, type Occasion } from './showing.svelte.ts';
  import { BRISK, CALM } from './tempo.ts';
  import Verdict from './Verdict.svelte';
  import { asideMessage, hintMessage, verdictMessage } from './wording.ts';

  /** One mounting is one showing: wrap the component in `{#key}` to show another problem, or the same one anew. */
  interface Props {
    dealt: Dealt;
    occasion: Occasion;
    /** Names the technique from the start. Otherwise only a hint or the end of the try does. */
    named?: boolean;
    /** The student is done with this problem, or skips it. */
    onnext: () => void;
    /** Replaces "Next problem", as on the last problem of a set. */
    nextLabel?: string;
    /** Drawn at the top of the side panel: the set's name and how far it has come. */
    header?: Snippet;
    /** Drawn at the foot of the side panel: what the set offers for this problem. */
    actions?: Snippet;
  }

  const props: Props = $props();
  const { dealt, occasion, named = false } = untrack(() => ({ ...props }));
  const { problem, unmarked, origin } = dealt;
  /** Rush has no hints, retries or solution, and the next problem follows the verdict by itself. */
  const terse = occasion.set === 'rush';

  /** In Rush, how long a verdict stays up. A miss takes longer to take in. */
  const TERSE_MS = { solved: 450, other: 1400 };

  const showing = new Showing(dealt, occasion, terse ? BRISK : CALM);
  const { task, hints } = showing;
  const fight = unmarked ? null : cropOf({ ...task, category: problem.category });

  let analysis = $state.raw<DrillAnalysis | null>(null);
  let isWholeBoard = $state(false);
  let nextButton = $state<HTMLButtonElement>();

  const { current, isBusy, isRevealed, aside } = $derived(showing);
  const isDecided = $derived(current.outcome !== 'open' || current.ending !== null);
  /** Leaving now is no skip: the try is over, or a hint has cost it. */
  const isScored = $derived(isDecided || isRevealed || showing.result !== null);
  const isMarked = $derived(!unmarked || isRevealed || current.moves.length > 0 || hints.taken > 1);
  const isReading = $derived(settings.readingPractice && !terse && !analysis && !isDecided);
  const message = $derived.by(() => {
    if (showing.isPondering) return null;
    if (aside) return asideMessage(task, aside, isReading);
    if (hints.current) return hintMessage(task, hints.current, problem, showing.isHintCostly);
    return verdictMessage(task, current, showing);
  });
  const prompt = $derived.by(() => {
    if (showing.isPondering) return m.thinking;
    if (isReading) return m.reading.prompt;
    if (task.goal === null) return m.byKey;
    return isMarked ? m.prompt : m.promptUnmarked;
  });
  const comments = $derived(
    analysis
      ? showing.commentsOn(analysis.moves, 1)
      : showing.commentsOn(current.moves, 1 + (current.last?.replies.length ?? 0)),
  );
  const canRetry = $derived(analysis !== null || current.last !== null || showing.entered.length > 0);
  const isDone = $derived(analysis !== null || current.ending === 'won');

  function move(point: Point): void {
    // The second half of a double click would only be told that the point is taken.
    if (point !== PASS && point === (analysis?.moves ?? showing.entered).at(-1)) return;
    if (analysis) analysis.play(point);
    else if (isReading) showing.enter(point);
    else if (!terse || !isDecided) void showing.play(point);
  }

  function retry(): void {
    if (!canRetry || isBusy) return;
    analysis = null;
    showing.retry();
  }

  function analyse(mode: AnalysisMode): void {
    if (isBusy) return;
    showing.giveUp();
    analysis = new DrillAnalysis(task, mode);
  }

  function next(): void {
    if (!isBusy) props.onnext();
  }

  /** Space never skips a problem, or a press too many would. */
  function goOn(): void {
    if (isReading && showing.entered.length > 0) void showing.playBack();
    else if (isDecided) next();
  }

  function setReading(readingPractice: boolean): void {
    showing.unenter(Infinity);
    void changeSettings({ readingPractice });
  }

  onMount(() => showing.open());
  onMount(() => {
    const hint = (): unknown => analysis || showing.hint();
    return listenForKeys(terse ? {} : { h: hint, r: retry, s: () => analyse('solution'), Space: goOn });
  });

  $effect(() => {
    if (!terse || !isDecided) return;
    const timer = setTimeout(props.onnext, current.outcome === 'solved' ? TERSE_MS.solved : TERSE_MS.other);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (current.ending === 'won' && !isBusy) nextButton?.focus({ preventScroll: true });
  });
</script>

<BoardLayout>
  {#snippet board()}
    <DrillBoard {showing} {analysis} {isMarked} crop={isWholeBoard ? null : fight} onpoint={move} />
  {/snippet}

  {@render props.header?.()}
  <Goal {problem} {task} {isMarked} isNamed={named || isRevealed || hints.taken > 0} />

  {#if analysis}
    <AnalysisPanel {task} {analysis} />
  {:else}
    <Verdict {message} {isBusy} {prompt} />
    {#if isReading}<ReadingPanel {showing} />{/if}
  {/if}

  {#if !terse}
    <div class="controls">
      {#if !isDone}
        <Button
          icon={showing.isHintCostly ? Eye : Lightbulb}
          shortcut="H"
          disabled={!hints.next || current.ending !== null}
          onclick={() => showing.hint()}
        >
          {showing.isHintCostly ? m.showMove : m.hint}
        </Button>
      {/if}
      <Button
        variant={current.outcome === 'failed' && !isDone ? 'primary' : 'secondary'}
        icon={RotateCcw}
        shortcut="R"
        disabled={!canRetry}
        onclick={retry}
      >
        {common.retry}
      </Button>
      <Button
        icon={BookOpen}
        shortcut="S"
        pressed={analysis?.mode === 'solution'}
        onclick={() => analyse('solution')}
      >
        {m.solution}
      </Button>
      {#if isDone}
        <Button icon={ArrowLeftRight} pressed={analysis?.mode === 'free'} onclick={() => analyse('free')}>
          {m.freePlay}
        </Button>
      {/if}
    </div>
    <Button
      bind:element={nextButton}
      variant={isDone ? 'primary' : isDecided ? 'secondary' : 'quiet'}
      size={isDone ? 'large' : 'normal'}
      shortcut={isDecided ? 'Space' : undefined}
      onclick={({ detail }) => detail < 2 && next()}
    >
      {isScored ? (props.nextLabel ?? m.next) : m.skip}
      <ArrowRight size={18} aria-hidden="true" />
    </Button>
  {/if}

  {#if !terse}<AuthorsNote {comments} />{/if}

  <div class="foot stack">
    {#if origin && !terse}
      <GameLink {showing} problem={problem.id} {origin} />
    {/if}
    {#if !terse}
      <Switch
        label={m.reading.name}
        checked={settings.readingPractice}
        disabled={isBusy}
        onchange={setReading}
      />
      {#if fight}<Switch label={m.wholeBoard} bind:checked={isWholeBoard} />{/if}
    {/if}
    <div class="cluster">
      {#if !terse}
        <Button
          variant="quiet"
          size="small"
          disabled={!analysis && current.ending !== null}
          onclick={() => move(PASS)}
        >
          {m.pass}
        </Button>
      {/if}
      {@render props.actions?.()}
    </div>
  </div>
</BoardLayout>

<style>
  .controls {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  .controls > :global(button) {
    flex-direction: column;
    gap: 0.125rem;
    height: auto;
    padding: var(--space-2) var(--space-1) var(--space-1);
    font-size: var(--text-sm);
    white-space: normal;
  }
  .foot {
    gap: var(--space-2);
    margin-top: auto;
  }
</style>
