<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import { dismissToast, toasts, type Toast } from './toast.svelte.ts';

  /** Cards that share the corner with the toasts, so that neither covers the other. */
  const { children }: { children: Snippet } = $props();

  const BRIEF_MS = 4000;
  /** A failure takes longer to read, and an action to reach. */
  const LONG_MS = 10_000;

  function expire(element: HTMLElement, toast: Toast): () => void {
    const timer = setInterval(
      () => {
        if (!element.matches(':hover, :focus-within')) dismissToast(toast);
      },
      toast.action || toast.tone === 'bad' ? LONG_MS : BRIEF_MS,
    );
    return () => clearInterval(timer);
  }

  function act(toast: Toast): void {
    dismissToast(toast);
    toast.action?.onselect();
  }
</script>

<div class="toasts stack" aria-live="polite">
  {#each toasts() as toast (toast)}
    <div class="toast" {@attach (element) => expire(element, toast)}>
      <Notice tone={toast.tone}>
        <div class="content">
          {toast.text}
          {#if toast.action}<Button size="small" onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
        </div>
      </Notice>
    </div>
  {/each}
  {@render children()}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 30;
    right: var(--space-4);
    bottom: var(--space-4);
    align-items: flex-end;
    max-width: min(26rem, 100vw - 2rem);
  }
  .toast {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    box-shadow: var(--shadow-lg);
    animation: rise var(--slow) ease-out;
  }
  .content {
    display: flex;
    align-items: baseline;
    gap: var(--space-4);
  }
  @keyframes rise {
    from {
      translate: 0 12px;
    }
  }
</style>
