<script lang="ts">
  import type { Contents } from '../../core/study/views.ts';
  import { m } from '../i18n/book/index.ts';
  import { formatNumber } from '../i18n/format.ts';

  interface Props {
    contents: Contents;
    /** An index of its chapters, or null for the whole book. */
    chosen: number | null;
    onchoose: (chapter: number | null) => void;
  }

  const { contents, chosen, onchoose }: Props = $props();

  const rows = $derived([
    { ...contents, name: m.whole, index: null },
    ...contents.chapters.map((chapter, index) => ({ ...chapter, name: chapter.name ?? m.untitled, index })),
  ]);
</script>

<nav aria-label={m.chapters}>
  {#each rows as { name, index, solved, total } (index)}
    <button aria-current={index === chosen} title={name} onclick={() => onchoose(index)}>
      <span class="truncate">{name}</span>
      <span class="small muted numeric">{formatNumber(solved)}/{formatNumber(total)}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: clamp(9rem, 22%, 15rem);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow: hidden auto;
  }
  button {
    display: flex;
    flex: none;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    font-weight: 600;
  }
</style>
