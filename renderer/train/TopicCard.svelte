<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SolvedCount } from '../../core/study/views.ts';
  import Card from '../ui/Card.svelte';
  import Progress from '../ui/Progress.svelte';

  interface Props {
    name: string;
    /** The line under the name, and its language if that is not the page's. */
    note: string;
    noteLang?: string;
    link: string;
    linkLabel?: string;
    tally: SolvedCount;
    /** The tally in words. */
    standing: string;
    picture: Snippet;
    actions: Snippet;
    children?: Snippet;
  }

  const { name, note, noteLang, link, linkLabel, tally, standing, picture, actions, children }: Props =
    $props();
</script>

<div class="topic">
  <Card>
    {@render picture()}
    <div>
      <h3><a href={link} aria-label={linkLabel}>{name}</a></h3>
      <p class="small muted" lang={noteLang}>{note}</p>
    </div>
    <div class="progress">
      <Progress label={name} value={tally.solved} max={tally.total} />
      <p class="small muted numeric">{standing}</p>
    </div>
    {#if children}<div class="more">{@render children()}</div>{/if}
    <div class="actions">{@render actions()}</div>
  </Card>
</div>

<style>
  .topic {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .topic > :global(.card) {
    gap: var(--space-2);
    padding: var(--space-3);
    transition: box-shadow var(--quick);
  }
  .topic:has(a:hover) > :global(.card) {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }
  h3 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    font: 500 var(--text-lg) / 1.25 var(--font-title);
  }
  a {
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    color: var(--accent);
  }
  /* The name's link covers the card, all but its controls. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .progress {
    display: grid;
    gap: var(--space-1);
    margin-top: auto;
  }
  .more {
    position: relative;
    font-size: var(--text-sm);
  }
  .actions {
    position: relative;
    display: grid;
    grid-template-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
  }
</style>
