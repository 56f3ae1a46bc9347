<script lang="ts">
  import { targetStones } from '../../core/problem/targets.ts';
  import type { ProblemEntry } from '../../core/problem/entry.ts';
  import { figureOf } from '../../core/problem/figure.ts';
  import { cropAround, cropOf } from '../../core/problem/judge/crop.ts';
  import { keyPrompt } from '../../core/problem/key.ts';
  import Diagram from '../board/Diagram.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import { describeTask } from './wording.ts';

  interface Props {
    problems: readonly ProblemEntry[];
    /** The number of the first. */
    first: number;
  }

  const { problems, first }: Props = $props();

  const A_PAGE = 12;
  /** A ladder is plain after this many moves, and the numbers of a whole one would be too small to read. */
  const MOVES_SHOWN = 11;

  const starts = $derived(problems.map((_, index) => index).filter((index) => index % A_PAGE === 0));

  const taskOf = (problem: ProblemEntry): string =>
    (problem.targets.length === 0 && keyPrompt(problem.key ?? '')) || describeTask(problem);

  function remarks(problem: ProblemEntry, notes: ReturnType<typeof figureOf>['notes']): string {
    const { category, answers, line } = problem;
    if (answers.length === 0) return m.noAnswer;
    const moves = notes.map(({ move, at }) => (at === null ? m.sheet.pass(move) : m.sheet.at(move, at)));
    const all = [
      category && common.categories[category],
      ...moves,
      line.length > MOVES_SHOWN && m.sheet.goesOn,
      answers.length > 1 && m.sheet.also(answers.length - 1),
    ];
    return all.filter(Boolean).join(' · ');
  }
</script>

<div class="sheet">
  {#each starts as start (start)}
    {const shown = $derived(problems.slice(start, start + A_PAGE))}
    <section>
      <header>
        <h2>{m.sheet.range(first + start, first + start + shown.length - 1)}</h2>
        <p>{m.sheet.legend}</p>
      </header>
      <div class="figures">
        {#each shown as problem, index (problem.id)}
          <figure>
            <div class="diagram">
              <Diagram
                plain
                position={problem.position}
                crop={cropOf(problem)}
                marked={targetStones(problem)}
              />
            </div>
            <figcaption><b>{first + start + index}</b> {taskOf(problem)}</figcaption>
          </figure>
        {/each}
      </div>
    </section>
  {/each}
  <section class="answers">
    <header><h2>{m.sheet.answers}</h2></header>
    <div class="figures">
      {#each problems as problem, index (problem.id)}
        {const line = $derived(problem.line.slice(0, MOVES_SHOWN))}
        {const marked = $derived(targetStones(problem))}
        {const { position, labels, notes } = $derived(figureOf(problem, line))}
        <figure>
          <div class="diagram">
            <Diagram
              plain
              {position}
              crop={cropAround(position, [...marked, ...line], 1)}
              {marked}
              numbers={labels}
            />
          </div>
          <figcaption><b>{first + index}</b> {remarks(problem, notes)}</figcaption>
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
    font: 600 2.8cqw / 1.6 var(--font-title);
  }
  /* Four rows must fit on Letter, which is shorter than A4. */
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 25.5cqw);
    justify-content: space-between;
    row-gap: 1cqw;
  }
  figure {
    margin: 0;
    break-inside: avoid;
  }
  .diagram {
    height: 25.5cqw;
  }
  figcaption {
    height: 2.5em;
    overflow: hidden;
    font-size: 1.75cqw;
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
    height: 3.75em;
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
