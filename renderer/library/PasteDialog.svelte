<script lang="ts">
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { importText } from './actions.ts';

  const { onclose }: { onclose: () => void } = $props();
  let text = $state('');

  function submit(): void {
    importText(text);
    onclose();
  }
</script>

<Dialog title={m.import.pasteTitle} wide {onclose}>
  <label class="stack">
    <span class="small muted">{m.import.pasteLabel}</span>
    <textarea bind:value={text} rows="9" spellcheck="false" placeholder="(;GM[1]SZ[19];B[pd];W[dp])"
    ></textarea>
  </label>
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button variant="primary" disabled={text.trim() === ''} onclick={submit}>{m.import.start}</Button>
  {/snippet}
</Dialog>

<style>
  label {
    gap: var(--space-1);
  }
  textarea {
    font: var(--text-sm) var(--font-mono);
    resize: vertical;
  }
</style>
