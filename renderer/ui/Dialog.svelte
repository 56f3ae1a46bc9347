<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    open?: boolean;
    title: string;
    wide?: boolean;
    /** Called when the user dismisses it with Escape. */
    onclose?: () => void;
    children: Snippet;
    /** The buttons at its foot, the main one last. One of them must close it. */
    actions?: Snippet;
  }

  let { open = $bindable(true), title, wide = false, onclose, children, actions }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, rather than closed, does not hand the focus back by itself.
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function dismiss(): void {
    open = false;
    onclose?.();
  }
</script>

{#if open}
  <!-- Keys stop here, so that the screen behind does not take them for its shortcuts. -->
  <dialog
    class={{ wide }}
    aria-labelledby={id}
    onclose={dismiss}
    onkeydown={(event) => event.stopPropagation()}
    {@attach showModal}
  >
    <h2 {id}>{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if actions}<div class="actions cluster">{@render actions()}</div>{/if}
  </dialog>
{/if}

<style>
  dialog {
    width: min(28rem, 100vw - 2rem);
    max-width: none;
    max-height: calc(100vh - 2rem);
    padding: var(--space-5) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-lg);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    animation: rise var(--quick) ease-out;
  }
  dialog::backdrop {
    background: var(--scrim);
  }
  .wide {
    width: min(44rem, 100vw - 2rem);
  }
  dialog > * {
    padding-inline: var(--space-5);
  }
  .body {
    padding-block: var(--space-1);
    overflow: auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  .actions {
    justify-content: flex-end;
    padding-top: var(--space-2);
  }
  @keyframes rise {
    from {
      translate: 0 6px;
    }
  }
</style>
