<script lang="ts">
  import { m } from '../i18n/drill/index.ts';

  const { comments }: { comments: readonly string[] } = $props();
</script>

{#if comments.length > 0}
  <figure aria-live="polite">
    <figcaption class="small muted">{m.author}</figcaption>
    <!-- It scrolls if it is long, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <blockquote tabindex="0">{comments.join('\n')}</blockquote>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    flex: none;
    gap: var(--space-1);
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--line);
  }
  blockquote {
    max-height: 7lh;
    margin: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
