<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount, untrack } from 'svelte';
  import { BLACK, COLOURS, EMPTY, opposite, WHITE, type Colour } from '../../core/board/colour.ts';
  import { makeVertex, type Point } from '../../core/board/point.ts';
  import { emptyPosition, withCells } from '../../core/board/position.ts';
  import { areaOfStones } from '../../core/library/locate.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import Board from '../board/Board.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m as editor } from '../i18n/editor/index.ts';
  import { m } from '../i18n/library/index.ts';
  import { m as review } from '../i18n/review/index.ts';
  import { announce } from '../ui/announce.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import PatternHits from './PatternHits.svelte';
  import { parseShape, shapeParams } from './sought.ts';

  const { params }: { params: Params } = $props();
  const rememberParams = claimAddress();

  const start = untrack(() => parseShape(params));
  let position = $state.raw(start.position);
  let dragged = $state.raw(start.area);
  /** Null places Black and White in turn, as a joseki is laid out. */
  let chosen = $state<Colour | null>(null);
  let inTurn = $state<Colour>(BLACK);

  const colour = $derived(chosen ?? inTurn);
  const area = $derived(dragged ?? areaOfStones(position));

  function toggleStone(point: Point): void {
    const lifted = position.cells[point];
    const vertex = makeVertex(position, point);
    announce(lifted ? editor.removed(vertex) : editor.placed(colour, vertex));
    position = withCells(position, [point], lifted ? EMPTY : colour);
    inTurn = lifted || opposite(colour);
  }

  function clear(): void {
    [position, dragged, inTurn] = [emptyPosition(position), null, BLACK];
  }

  $effect(() => rememberParams(shapeParams(position, dragged)));

  onMount(() =>
    listenForKeys({ 1: () => (chosen = null), 2: () => (chosen = BLACK), 3: () => (chosen = WHITE) }),
  );
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {position}
      label={m.shape.board}
      highlight={area}
      ghost={colour}
      onpoint={toggleStone}
      onarea={(drawn) => (dragged = drawn)}
    />
  {/snippet}

  <header class="cluster">
    <Button variant="quiet" icon={ArrowLeft} label={review.toLibrary} onclick={() => navigate('library')} />
    <h1>{m.shape.title}</h1>
  </header>
  <div class="tools">
    <span class="small muted" aria-hidden="true">{m.shape.stones}</span>
    <Segmented
      label={m.shape.stones}
      bind:value={chosen}
      options={[
        { value: null, label: m.shape.inTurn },
        ...COLOURS.map((value) => ({ value, label: common.colour(value) })),
      ]}
    />
    <Button variant="quiet" icon={Trash} label={editor.clear} onclick={clear} />
  </div>
  {#if area}
    <div class="stack">
      <PatternHits
        sought={{ position, area }}
        dismiss={dragged ? { label: m.shape.fit, onselect: () => (dragged = null) } : undefined}
      />
    </div>
  {:else}
    <Notice title={m.shape.start}>{m.shape.hint}</Notice>
  {/if}
</BoardLayout>

<style>
  .tools {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-2);
  }
  span {
    grid-column: 1 / -1;
  }
</style>
