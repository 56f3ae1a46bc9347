<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { common } from '../i18n/common/index.ts';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';
  import { clearestLift, dismissToast, toasts, type Toast } from './toast.svelte.ts';

  /** Cards that share the corner with the toasts, so that neither covers the other. */
  const { children }: { children: Snippet } = $props();

  const BRIEF_MS = 4000;
  /** A failure takes longer to read, and an action to reach. */
  const LONG_MS = 10_000;

  /** How often the toasts check that the screen has not put a control under them. */
  const CHECK_MS = 300;
  const CONTROLS = 'main :is(button, a[href], input, select, textarea, summary)';

  /** A pointer that moves on a toast or the keyboard's focus holds it. A pointer that merely rests there does not. */
  function expire(element: HTMLElement, toast: Toast): () => void {
    const start = (): number =>
      window.setInterval(
        () => element.querySelector(':focus-visible') ?? dismissToast(toast),
        toast.action || toast.tone === 'bad' ? LONG_MS : BRIEF_MS,
      );
    let timer = start();
    const unlisten = on(element, 'pointermove', () => {
      clearInterval(timer);
      timer = start();
    });
    return () => {
      clearInterval(timer);
      unlisten();
    };
  }

  /** Lifts the stack to where it covers the fewest controls, but never from under the pointer. */
  function keepClear(stack: HTMLElement): (() => void) | undefined {
    const lift = (pixels: number): void => stack.style.setProperty('--lift', `${pixels}px`);
    lift(0);
    if (toasts().length === 0) return undefined;
    const place = (): void => {
      lift(0);
      const controls = [...document.querySelectorAll(CONTROLS)].map((each) => each.getBoundingClientRect());
      lift(clearestLift(stack.getBoundingClientRect(), controls));
    };
    place();
    const timer = setInterval(() => stack.matches(':hover') || place(), CHECK_MS);
    return () => clearInterval(timer);
  }

  function act(toast: Toast): void {
    dismissToast(toast);
    toast.action?.onselect();
  }
</script>

<div class="toasts stack" aria-live="polite" {@attach keepClear}>
  {#each toasts() as toast (toast)}
    <div class="toast" {@attach (element) => expire(element, toast)}>
      <Notice tone={toast.tone} dismiss={{ label: common.close, onselect: () => dismissToast(toast) }}>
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
    bottom: calc(var(--space-4) + var(--lift, 0px));
    align-items: flex-end;
    /* No wider than the panel beside a board. */
    max-width: min(clamp(20rem, 30vw, 26rem), 100vw - 2rem);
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
