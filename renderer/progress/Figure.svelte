<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '../i18n/progress/index.ts';

  interface Props {
    /** What the picture shows, in a sentence. */
    summary: string;
    /** The same data as a table, for those who cannot see the picture or want the numbers. */
    columns: readonly string[];
    rows: () => readonly (readonly string[])[];
    children: Snippet;
  }

  const { summary, columns, rows, children }: Props = $props();
  let open = $state(false);
</script>

<figure>
  {@render children()}
  <figcaption class="small muted">
    <details bind:open>
      <summary><span>{summary}</span> <span class="toggle">{m.asTable}</span></summary>
      {#if open}
        <table>
          <thead>
            <tr>
              {#each columns as column (column)}<th scope="col">{column}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows() as row, i (i)}
              <tr>
                {#each row as cell, j (j)}<td>{cell}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </details>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  summary {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    border-radius: var(--radius-sm);
  }
  .toggle {
    flex: none;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
  table {
    width: 100%;
    margin-top: var(--space-2);
    color: var(--ink);
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
  }
</style>
