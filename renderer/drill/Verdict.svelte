<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import { m } from '../i18n/drill/index.ts';
  import type { Message } from './wording.ts';

  interface Props {
    message: Message | null;
    /** Stands in while there is no verdict. */
    prompt: string;
    isBusy: boolean;
  }

  const { message, prompt, isBusy }: Props = $props();
</script>

<div class={['verdict', isBusy && 'is-busy']} role="status" aria-label={m.verdict} aria-busy={isBusy}>
  {#if message}
    {#key message}
      <div class="message">
        <Notice tone={message.tone} icon={message.icon} title={message.title}>
          {#each message.sentences as sentence, index (index)}<p>{sentence}</p>{/each}
        </Notice>
      </div>
    {/key}
  {:else}
    <p class="prompt muted">{prompt}</p>
  {/if}
</div>

<style>
  /* Room for most verdicts, so that the buttons below stay where the hand expects them. */
  .verdict {
    display: grid;
    flex: none;
    min-height: 6.25rem;
    transition: opacity var(--slow);
  }
  .is-busy {
    opacity: 0.55;
  }
  .message {
    display: grid;
    overflow-wrap: anywhere;
    white-space: pre-line;
    animation: arrive var(--slow) ease-out;
  }
  .prompt {
    display: grid;
    place-content: center;
    padding: var(--space-3) var(--space-4);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 0.25rem;
    }
  }
</style>
