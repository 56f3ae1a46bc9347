<script lang="ts">
  import { PASS, type Area, type Point } from '../../core/board/point.ts';
  import { targetsOf, targetStones, type ProblemEntry } from '../../core/problem/problem.ts';
  import { figureOf, type Figure } from '../../core/problem/figure.ts';
  import { cropAround, cropOf } from '../../core/drill/crop.ts';
  import { authorsSigns } from '../../core/problem/key.ts';
  import Diagram from '../board/Diagram.svelte';
  import { m } from '../i18n/problems/index.ts';
  import { answerCaption, questionCaption } from './wording.ts';

  interface Props {
    problems: readonly ProblemEntry[];
    /** The number of the first. */
    first: number;
    /** Of the book or the set, if they are chosen from one. */
    name?: string;
  }

  const { problems, first, name }: Props = $props();

  const A_PAGE = 12;
  /** A ladder is plain after this many moves, and the numbers of a whole one would be too small to read. */
  const MOVES_SHOWN = 11;
  /** More letters than this would bury the line, so more first moves are only counted. */
  const OTHERS_SHOWN = 5;

  const starts = $derived(problems.map((_, index) => index).filter((index) => index % A_PAGE === 0));

  function heading(from: number, count: number): string {
    const range = count > 1 ? m.sheet.range(from, from + count - 1) : m.number(from);
    return name ? `${name} · ${range}` : range;
  }

  /** An author's marks of any shape are drawn as triangles, and his letters as they are. */
  function signsOf(problem: ProblemEntry): { marked: Point[]; numbers: Map<Point, string> } {
    const signs = authorsSigns(problem);
    const shapes = signs.filter(({ text, point }) => text === undefined && problem.position.cells[point]);
    return {
      marked: [
        ...targetStones({ ...problem, targets: targetsOf(problem) }),
        ...shapes.map(({ point }) => point),
      ],
      numbers: new Map(signs.flatMap(({ point, text }) => (text === undefined ? [] : [[point, text]]))),
    };
  }

  function answerOf(problem: ProblemEntry): { figure: Figure; crop: Area; caption: string } {
    const line = problem.line.slice(0, MOVES_SHOWN);
    const others = problem.answers.filter((move) => move !== line[0] && move !== PASS);
    const figure = figureOf(problem, line, others.length <= OTHERS_SHOWN ? others : []);
    const shown = [...targetStones({ ...problem, targets: targetsOf(problem) }), ...figure.labels.keys()];
    return {
      figure,
      crop:
        problem.judge === 'search'
          ? cropAround(problem.position, shown, 1)
          : (cropOf(problem) ?? cropAround(problem.position, shown)),
      caption: answerCaption(problem, figure, line.length < problem.line.length),
    };
  }
</script>

<div class="sheet">
  {#each starts as start (start)}
    {const shown = $derived(problems.slice(start, start + A_PAGE))}
    <section>
      <header>
        <h2>{heading(first + start, shown.length)}</h2>
        {#if shown.some((problem) => targetsOf(problem).length > 0)}<p>{m.sheet.legend}</p>{/if}
      </header>
      <div class="figures">
        {#each shown as problem, index (problem.id)}
          <figure>
            <div class="diagram">
              <Diagram plain position={problem.position} crop={cropOf(problem)} {...signsOf(problem)} />
            </div>
            <figcaption><b>{first + start + index}.</b> {questionCaption(problem)}</figcaption>
          </figure>
        {/each}
      </div>
    </section>
  {/each}
  <section class="answers">
    <header>
      <h2>{m.sheet.answers}</h2>
      <p>{heading(first, problems.length)}</p>
    </header>
    <div class="figures">
      {#each problems as problem, index (problem.id)}
        {const { figure, crop, caption } = $derived(answerOf(problem))}
        <figure>
          <div class="diagram">
            <Diagram
              plain
              position={figure.position}
              {crop}
              marked={targetStones({ ...problem, targets: targetsOf(problem) })}
              numbers={figure.labels}
            />
          </div>
          <figcaption><b>{first + index}.</b> {caption}</figcaption>
        </figure>
      {/each}
    </div>
  </section>
</div>

<style>
  .sheet {
    display: grid;
    gap: var(--space-5);
  }
  /* Paper is white in either theme. Sizes are in hundredths of its width, so the preview is the print. */
  section {
    padding: 6%;
    background: #fff;
    color: #000;
    box-shadow: var(--shadow);
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4cqw;
    margin-bottom: 3cqw;
    border-bottom: 1px solid;
    font-size: 1.7cqw;
  }
  h2 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font: 600 2.8cqw / 1.6 var(--font-title);
  }
  /* Four rows must fit on Letter, which is shorter than A4. */
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 25.5cqw);
    justify-content: space-between;
    row-gap: 0.3cqw;
  }
  figure {
    margin: 0;
    break-inside: avoid;
  }
  .diagram {
    height: 25.5cqw;
  }
  figcaption {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    height: 3.75em;
    overflow: hidden;
    font-size: 1.65cqw;
    line-height: 1.25;
    text-align: center;
  }
  .answers .figures {
    grid-template-columns: repeat(5, 18.5cqw);
  }
  .answers .diagram {
    height: 18.5cqw;
  }
  .answers figcaption {
    font-size: 1.35cqw;
  }

  @media print {
    @page {
      margin: 12mm 14mm;
    }
    /* The sheet alone is printed, and what holds it no longer scrolls. */
    :global(:has(.sheet)) {
      display: block !important;
      height: auto !important;
      max-width: none !important;
      padding: 0 !important;
      overflow: visible !important;
      background: none !important;
      color-scheme: light !important;
    }
    :global(:has(.sheet) > :not(.sheet, :has(.sheet))) {
      display: none !important;
    }
    .sheet {
      display: block;
    }
    section {
      padding: 0;
      box-shadow: none;
    }
    section + section {
      break-before: page;
    }
  }
</style>
