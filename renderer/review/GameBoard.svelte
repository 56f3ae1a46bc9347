<script lang="ts">
  import { chainAt } from '../../core/board/chain.ts';
  import { distance, PASS, type Point } from '../../core/board/point.ts';
  import { isLegal } from '../../core/board/rules.ts';
  import { activeLine } from '../../core/record/cursor.ts';
  import { markupOf } from '../../core/record/markup.ts';
  import { moveOf } from '../../core/record/replay.ts';
  import { terrainLayers } from '../../core/terrain/outline.ts';
  import { drawRegion } from '../../core/terrain/svg.ts';
  import type { Terrain } from '../../core/terrain/terrain.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import Drawing from '../board/Drawing.svelte';
  import { wheelStepper } from '../board/pointing.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import { candidateMarks, doomedStones } from '../katago/display.ts';
  import Ownership from '../katago/Ownership.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { view } from './view.svelte.ts';
  import { readIntent } from './wording.ts';

  const { desk }: { desk: Desk } = $props();
  const id = $props.id();

  /** What is left of the map while one group is lit. */
  const BACKGROUND_STRENGTH = 0.3;

  const { scene, tool, hoveredGroup: litGroup } = $derived(desk);
  const { cursor, step, position, terrain } = $derived(scene);
  const answer = $derived(desk.inquiry.answer);
  const markup = $derived(markupOf(position, desk.game.edited(step).node));
  const figure = $derived(desk.diagram?.figure);
  const { mistake } = $derived(desk);
  // A fight is read from its stones, and the map would only be in the way.
  const isFightShown = $derived(answer?.kind === 'status' || mistake !== undefined);
  const analysis = $derived(isFightShown ? undefined : desk.opinion.at(cursor.index));
  const isKataGos = $derived(desk.tab === 'katago');
  const showsOwnership = $derived(
    isKataGos ? settings.katagoOwnership : desk.tab === 'terrain' && desk.opinion.isCompared,
  );
  const ownership = $derived(showsOwnership ? analysis?.ownership : undefined);
  const map = $derived(
    (view.showsTerrain && !isFightShown && !isKataGos) || tool === 'score' ? terrain : null,
  );
  const layers = $derived(map ? terrainLayers(map, { hidden: view.hiddenKinds }) : []);
  const litLayers = $derived(map && litGroup !== null ? terrainLayers(map, { group: litGroup }) : []);

  const numbers = $derived.by(() => {
    // The notes name a point by its coordinates, so the figure's letters are not needed.
    if (figure) return new Map([...figure.labels].filter(([, label]) => typeof label === 'number'));
    if (view.showsNumbers) return activeLine(cursor).numbersAt(cursor.index);
    if (!cursor.trial) return undefined;
    return cursor.trial.line.numbersAt(cursor.index, cursor.trial.anchor);
  });

  function answerMarks(): Mark[] {
    if (answer?.kind === 'bigPoints') {
      return answer.points.map(({ point }, i) => ({
        point,
        kind: 'label',
        text: String(i + 1),
        tone: 'accent',
      }));
    }
    if (answer?.kind === 'reinforcement') {
      return answer.best ? [{ point: answer.best.point, kind: 'tick', tone: 'accent' }] : [];
    }
    const breaker = answer?.kind === 'status' ? (answer.status.chain?.breaker ?? null) : null;
    return breaker === null ? [] : [{ point: breaker, kind: 'ring', tone: 'bad' }];
  }

  function mistakeMarks(): Mark[] {
    if (!mistake || figure) return [];
    const marks: Mark[] = [
      { point: mistake.played, kind: 'cross', tone: 'bad' },
      ...mistake.answers.slice(0, 1).map((point): Mark => ({ point, kind: 'tick', tone: 'good' })),
    ];
    return marks.filter(({ point }) => point !== PASS);
  }

  /** Where the record forks, a dot on each move that comes next. */
  function forkMarks(): Mark[] {
    const { children } = desk.game.edited(step).node;
    const points = children.length > 1 ? children.map((child) => moveOf(position, child)?.point ?? PASS) : [];
    return points.filter((point) => point !== PASS).map((point) => ({ point, kind: 'dot', tone: 'accent' }));
  }

  /** A group's number, on its most central stone. */
  function tagOf(terrain: Terrain, group: number): Mark {
    const { stones } = terrain.groups[group];
    const spreads = stones.map((stone) =>
      stones.reduce((sum, other) => sum + distance(terrain, stone, other), 0),
    );
    return { point: stones[spreads.indexOf(Math.min(...spreads))], kind: 'tag', text: String(group + 1) };
  }

  function tags(): Mark[] {
    const named =
      answer?.kind === 'reinforcement'
        ? answer.best?.group
        : answer || tool === 'score'
          ? null
          : readIntent(scene)?.group;
    const group = litGroup ?? named ?? null;
    return map?.groups[group ?? -1] && group !== null ? [tagOf(map, group)] : [];
  }

  const countMarks = $derived([
    ...(map?.dead ?? []).map((point): Mark => ({ point, kind: 'cross' })),
    ...(map?.count?.seki ?? []).map((point): Mark => ({ point, kind: 'square' })),
    ...(desk.score?.black.repairs === undefined ? [] : (map?.count?.repairs ?? [])).map((point): Mark => ({
      point,
      kind: 'circle',
    })),
  ]);
  const marks = $derived([
    ...(tool === 'score' ? countMarks : [...forkMarks(), ...markup.signs]),
    ...answerMarks(),
    ...mistakeMarks(),
    ...(isKataGos && settings.katagoMoves ? candidateMarks(analysis) : []),
    ...tags(),
  ]);
  /** While a fight is being read out, the map's guess at who dies must not dim the stones that win it. */
  const isFightOpen = $derived(tool !== 'score' && cursor.trial !== null);
  const outlined = $derived.by(() => {
    if (answer?.kind === 'status') return answer.status.stones;
    if (answer?.kind !== 'waiting') return mistake?.stones;
    return answer.stone === undefined ? [] : chainAt(position, answer.stone)?.stones;
  });
  const canPlay = (point: Point): boolean => isLegal(position, step.toPlay, point);
  const onwheel = wheelStepper((by) => desk.stepBy(by));
</script>

<div {onwheel}>
  <Board
    position={figure?.position ?? position}
    label={m.board(step.number, common.colour(step.toPlay))}
    lastMove={figure ? null : step.move?.point}
    {marks}
    {numbers}
    {outlined}
    faded={[
      ...(ownership ? doomedStones(position, ownership) : isFightOpen ? [] : (map?.dead ?? [])),
      ...markup.dimmed,
    ]}
    strokes={markup.strokes}
    highlight={desk.tab === 'search' ? desk.sought?.area : null}
    ghost={tool === 'play' ? step.toPlay : null}
    {canPlay}
    onpoint={(point) => desk.choose(point)}
    onhover={(point) => desk.hover(point)}
    onarea={desk.tab === 'search' ? (area) => desk.seek({ position, area }) : undefined}
  >
    {#snippet ground()}
      <Drawing
        pieces={layers.map((layer) => drawRegion(layer, id, litGroup !== null ? BACKGROUND_STRENGTH : 1))}
      />
      <Drawing pieces={litLayers.map((layer) => drawRegion(layer, `${id}-lit`))} />
      {#if ownership}<Ownership {position} {ownership} />{/if}
    {/snippet}
  </Board>
</div>

<style>
  div {
    height: 100%;
  }
</style>
