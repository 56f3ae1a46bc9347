<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { makeFaultData } from '../../core/fault.ts';
  import { MAX_TITLE } from '../../core/problem/problem.ts';
  import { m } from '../i18n/book/index.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';

  interface Props {
    title: string;
    name?: string;
    /** The dialog stays open, with the reason, if this fails. */
    onsave: (name: string) => Promise<unknown>;
    onclose: () => void;
    /** Is given the name so far, and the means to replace it. */
    children?: Snippet<[string, (name: string) => void]>;
  }

  const props: Props = $props();
  const form = $props.id();

  let name = $state(untrack(() => props.name?.slice(0, MAX_TITLE) ?? ''));
  let error = $state<string | null>(null);
  let isSaving = $state(false);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    try {
      await props.onsave(name.trim());
      props.onclose();
    } catch (failure) {
      error = makeFaultData(failure).code === 'set.nameTaken' ? m.nameTaken : describeFault(failure);
    } finally {
      isSaving = false;
    }
  }
</script>

<Dialog title={props.title} onclose={props.onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <Field label={m.name} bind:value={name} maxlength={MAX_TITLE} {error} oninput={() => (error = null)} />
    {@render props.children?.(name.trim(), (chosen) => (name = chosen))}
  </form>
  {#snippet actions()}
    <Button onclick={props.onclose}>{common.cancel}</Button>
    <Button variant="primary" type="submit" {form} disabled={isSaving || name.trim() === ''}>
      {common.save}
    </Button>
  {/snippet}
</Dialog>
