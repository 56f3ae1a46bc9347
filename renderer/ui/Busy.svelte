<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';

  interface Props {
    /** Says what is being waited for. */
    text: string;
    /** Sits in the middle of the space, in place of a screen's content. */
    centred?: boolean;
  }

  const { text, centred = false }: Props = $props();
</script>

<p class={['busy muted', { centred }]} role="status"><LoaderCircle size={16} aria-hidden="true" />{text}</p>

<style>
  /* It shows only after a moment, so that a quick answer does not make it flash. */
  .busy {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    animation: wait 200ms step-end;
  }
  .centred {
    justify-content: center;
    height: 100%;
    margin: auto;
    padding: var(--space-6);
  }
  .busy :global(svg) {
    animation: spin 1s linear infinite;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
