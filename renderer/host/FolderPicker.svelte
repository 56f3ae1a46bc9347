<script lang="ts">
  import CornerLeftUp from '@lucide/svelte/icons/corner-left-up';
  import File from '@lucide/svelte/icons/file';
  import Folder from '@lucide/svelte/icons/folder';
  import type { FileHandle } from '../../core/contract/values.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/app/index.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    /** Makes it pick a file, and says which. */
    fileTitle?: string;
    ondone: (picked: FileHandle | null) => void;
  }

  const { fileTitle, ondone }: Props = $props();

  let folder = $state.raw<FileHandle>();
  let list = $state<HTMLElement>();
  const listing = live(() => call('host.folders', { folder, withFiles: fileTitle !== undefined }));
  const shown = $derived(listing.value);

  function enter(next: FileHandle | null | undefined): void {
    folder = next ?? folder;
    // The button that had the focus is about to go.
    list?.focus();
  }
</script>

<Dialog title={fileTitle ?? m.folders.title} onclose={() => ondone(null)}>
  <div class="place">
    <Button
      icon={CornerLeftUp}
      label={m.folders.up}
      disabled={!shown?.parent}
      onclick={() => enter(shown?.parent)}
    />
    <span aria-live="polite">{shown?.path}</span>
  </div>
  {#if listing.error}<Notice tone="bad" role="alert">{describeFault(listing.error)}</Notice>{/if}
  <ul bind:this={list} tabindex="-1" aria-label={fileTitle ? shown?.path : m.folders.inside}>
    {#each shown?.children ?? [] as child (child.id)}
      <li><Button variant="quiet" icon={Folder} onclick={() => enter(child)}>{child.name}</Button></li>
    {:else}
      {#if !shown?.files.length}<li class="none muted">{shown ? m.folders.none : common.loading}</li>{/if}
    {/each}
    {#each shown?.files ?? [] as file (file.id)}
      <li><Button variant="quiet" icon={File} onclick={() => ondone(file)}>{file.name}</Button></li>
    {/each}
  </ul>
  {#snippet actions()}
    <Button onclick={() => ondone(null)}>{common.cancel}</Button>
    {#if !fileTitle}
      <Button variant="primary" disabled={!shown} onclick={() => ondone(shown?.folder ?? null)}>
        {m.folders.choose}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .place {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  ul {
    height: min(16rem, 36vh);
    margin: 0;
    padding: var(--space-1);
    overflow: auto;
    list-style: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: none;
  }

  ul li :global(.button) {
    width: 100%;
    justify-content: flex-start;
  }

  .none {
    padding: var(--space-3);
  }
</style>
