<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    /** With this or `onclick`, the whole card is one link or button, and may hold no other. */
    href?: string;
  }

  const { href, children, class: extraClass, ...rest }: Props = $props();
  const tag = $derived(href ? 'a' : rest.onclick ? 'button' : 'div');
  const own = $derived(tag === 'button' ? { type: 'button' } : { href });
</script>

<svelte:element this={tag} class={['card', tag !== 'div' && 'is-control', extraClass]} {...own} {...rest}>
  {@render children?.()}
</svelte:element>

<style>
  .card {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: inherit;
    text-align: start;
    text-decoration: none;
    box-shadow: var(--shadow-sm);
  }
  .is-control {
    transition:
      border-color var(--quick),
      box-shadow var(--quick);
  }
  .is-control:hover {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }
</style>
