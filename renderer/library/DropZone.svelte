<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { m } from '../i18n/library/index.ts';
  import Empty from '../ui/Empty.svelte';

  const { ondrop }: { ondrop: (transfer: DataTransfer) => void } = $props();

  /** Each element that the pointer crosses sends an enter and a leave of its own. */
  let depth = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent): void {
    depth = 0;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    ondrop(event.dataTransfer);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={(event) => hasFiles(event) && (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if depth > 0}
  <div class="zone" aria-hidden="true">
    <Empty icon={Upload} title={m.import.drop} text={m.import.dropText} />
  </div>
{/if}

<style>
  .zone {
    position: fixed;
    inset: var(--space-3);
    z-index: 50;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--paper) 92%, transparent);
    pointer-events: none;
  }
</style>
