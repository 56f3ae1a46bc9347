<script lang="ts" module>
  export const TOOLS = ['black', 'white', 'target', 'erase'] as const;
  export type Tool = (typeof TOOLS)[number];
</script>

<script lang="ts">
  import { BLACK, EMPTY, WHITE, type Colour } from '../../core/board/colour.ts';
  import { allPoints, makeVertex, type Area, type Point } from '../../core/board/point.ts';
  import { toggleTarget, withStones } from '../../core/problem/edit.ts';
  import { figureOf } from '../../core/problem/figure.ts';
  import { isInArea } from '../../core/drill/crop.ts';
  import { targetStones } from '../../core/problem/problem.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import { m } from '../i18n/editor/index.ts';
  import { announce } from '../ui/announce.ts';
  import type { SketchDesk } from './desk.svelte.ts';

  const { desk, tool, showsLine }: { desk: SketchDesk; tool: Tool; showsLine: boolean } = $props();

  const { sketch, assessment } = $derived(desk);
  const colour: Colour | null = $derived(tool === 'black' ? BLACK : tool === 'white' ? WHITE : null);

  const line = $derived.by(() => {
    if (!showsLine || !assessment) return [];
    if (assessment.state === 'works') return assessment.problem.line;
    return 'line' in assessment ? assessment.line : [];
  });
  const figure = $derived(figureOf(sketch, line));
  const marks = $derived.by((): Mark[] => {
    const answers = assessment?.state === 'works' ? assessment.problem.answers : [];
    const breathless = assessment?.state === 'breathless' ? assessment.stones : [];
    return [
      ...targetStones(assessment?.state === 'works' ? assessment.problem : sketch).map(
        (point) => ({ point, kind: 'target' }) as const,
      ),
      ...answers
        .filter((point) => !figure.labels.has(point))
        .map((point) => ({ point, kind: 'tick', tone: 'good' }) as const),
      ...breathless.map((point) => ({ point, kind: 'ring', tone: 'bad' }) as const),
    ];
  });
  const numbers = $derived(
    new Map([...figure.labels].filter(([point]) => sketch.position.cells[point] === EMPTY)),
  );

  function onpoint(point: Point): void {
    const { position } = sketch;
    const vertex = makeVertex(position, point);
    if (!colour && position.cells[point] === EMPTY) return;
    if (tool === 'target') {
      desk.change(toggleTarget(sketch, point));
      announce((targetStones(desk.sketch).includes(point) ? m.marked : m.unmarked)(vertex));
      return;
    }
    const placed = position.cells[point] === colour ? null : colour;
    desk.change(withStones(sketch, [point], placed ?? EMPTY));
    announce(placed ? m.placed(placed, vertex) : m.removed(vertex));
  }

  function erase(area: Area): void {
    const points = allPoints(sketch.position).filter((point) => isInArea(sketch.position, area, point));
    desk.change(withStones(sketch, points, EMPTY));
  }
</script>

<Board
  position={figure.position}
  label={m.board}
  coordinates
  {marks}
  {numbers}
  ghost={colour}
  {onpoint}
  onarea={tool === 'erase' ? erase : undefined}
/>
