<script lang="ts">
  import { makeVertex, PASS, type Area, type Point } from '../../core/board/point.ts';
  import { chainsAt } from '../../core/board/chain.ts';
  import { cropWith } from '../../core/drill/crop.ts';
  import { colourOfMove } from '../../core/drill/task.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import { wheelStepper } from '../board/pointing.svelte.ts';
  import { m } from '../i18n/drill/index.ts';
  import type { DrillAnalysis } from './analysis.svelte.ts';
  import { judgedPicture, numberedPicture, plainPicture, type Picture } from './picture.ts';
  import type { Showing } from './showing.svelte.ts';

  interface Props {
    showing: Showing;
    analysis: DrillAnalysis | null;
    crop: Area | null;
    isMarked: boolean;
    onpoint: (point: Point) => void;
  }

  const { showing, analysis, crop, isMarked, onpoint }: Props = $props();
  const { task, shown, entered, current } = $derived(showing);
  const hint = $derived(analysis ? null : showing.hints.current);
  const moves = $derived(analysis?.moves ?? shown);

  const picture = $derived.by((): Picture => {
    if (analysis) return numberedPicture(task, moves);
    const isSettled = shown === current.moves;
    return isSettled ? judgedPicture(task, current, isMarked) : plainPicture(task, shown, isMarked);
  });
  const pointers = $derived.by((): Mark[] => {
    const working = analysis?.mode === 'free' ? (analysis.outlook?.moves ?? []) : [];
    const ticks = working.map((point): Mark => ({ point, kind: 'tick', tone: 'good' }));
    const hinted: Mark[] = hint?.kind === 'move' ? [{ point: hint.move, kind: 'dot', tone: 'accent' }] : [];
    const read = analysis || showing.isBusy ? [] : entered.slice(-1);
    return [...ticks, ...hinted, ...read.map((point): Mark => ({ point, kind: 'ring' }))];
  });
  const signs = $derived(showing.signsAfter(moves).filter(({ point }) => !picture.numbers?.has(point)));
  const marks = $derived([...signs, ...picture.marks, ...pointers].filter(({ point }) => point !== PASS));
  const inView = $derived([...moves, ...marks.map(({ point }) => point), ...(picture.path ?? [])]);
  const canMove = $derived(analysis !== null || showing.canMove);
  const targets = $derived(
    (isMarked ? chainsAt(task.position, task.targets) : [])
      .flatMap((chain) => chain.stones)
      .map((stone) => makeVertex(task.position, stone)),
  );
  let board: Board;

  // The solution is stepped through with the arrows, which a cursor would keep for itself.
  $effect(() => {
    if (analysis?.mode === 'solution') board.hideCursor();
  });

  const stepByWheel = wheelStepper((by) => analysis?.goTo(analysis.count + by));
</script>

<div onwheel={analysis ? stepByWheel : undefined}>
  <Board
    bind:this={board}
    {...picture}
    {marks}
    label={m.board(targets)}
    crop={cropWith(task.position, crop, inView)}
    coordinates={settings.coordinates}
    highlight={hint?.kind === 'area' ? hint.area : null}
    ghost={canMove ? colourOfMove(task, moves.length + (analysis ? 0 : entered.length)) : null}
    canPlay={(point) => analysis !== null || point !== entered.at(-1)}
    {onpoint}
  />
</div>

<style>
  div {
    height: 100%;
  }
</style>
