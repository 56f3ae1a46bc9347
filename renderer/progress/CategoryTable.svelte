<script lang="ts">
  import { m } from '../i18n/progress/index.ts';
  import Badge from '../ui/Badge.svelte';

  interface Row {
    readonly name: string;
    readonly link: string;
    readonly badge?: string;
    /** From 0 to 1. It is drawn beside the first figure. */
    readonly bar: number;
    readonly figures: readonly string[];
  }

  interface Props {
    /** Of the first column. */
    heading?: string;
    caption: string;
    columns: readonly string[];
    rows: readonly Row[];
  }

  const { heading = m.categories.name, caption, columns, rows }: Props = $props();
</script>

<table>
  <caption class="small muted">{caption}</caption>
  <thead>
    <tr>
      <th scope="col">{heading}</th>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, link, badge, bar, figures } (name)}
      <tr>
        <th scope="row">
          <a href={link}>{name}</a>
          {#if badge}<Badge tone="warn">{badge}</Badge>{/if}
        </th>
        <td class="barred">
          <div>
            <svg height="6" aria-hidden="true">
              <rect class="whole" width="100%" height="6" rx="3" />
              <rect width="{100 * bar}%" height="6" rx="3" />
            </svg>
            {figures[0]}
          </div>
        </td>
        {#each figures.slice(1) as figure, i (i)}<td>{figure}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
  caption {
    padding-top: var(--space-2);
    caption-side: bottom;
    text-align: start;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  thead th {
    padding-block: var(--space-1);
  }
  tbody th,
  td {
    padding-block: 0.625rem;
  }
  tr > :not(:first-child) {
    padding-inline-start: var(--space-3);
    text-align: end;
    white-space: nowrap;
  }
  a {
    margin-inline-end: var(--space-1);
    color: var(--ink);
    font-size: var(--text-md);
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  .barred {
    width: 32%;
  }
  .barred div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.75rem;
    align-items: center;
  }
  svg {
    width: 100%;
    fill: var(--accent);
  }
  .whole {
    fill: var(--line);
  }
</style>
