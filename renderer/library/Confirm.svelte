<script lang="ts">
  import { common } from '../i18n/common/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { reportLibraryFault } from './words.ts';

  interface Props {
    title: string;
    text: string;
    /** The button that goes ahead, and what is said while that takes. */
    action: string;
    busy: string;
    onconfirm: () => Promise<unknown>;
    onclose: () => void;
  }

  const { title, text, action, busy, onconfirm, onclose }: Props = $props();
  let isBusy = $state(false);

  function confirm(): void {
    isBusy = true;
    onconfirm().catch(reportLibraryFault).finally(onclose);
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#if isBusy}<Busy text={busy} />{/if}
  {#snippet actions()}
    <Button disabled={isBusy} onclick={onclose}>{common.cancel}</Button>
    <Button variant="danger" disabled={isBusy} onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
