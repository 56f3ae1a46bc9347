<script lang="ts">
  import { MAX_TEXT_LENGTH } from '../../core/library/query.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';

  const { label, onadd }: { label: string; onadd: (name: string) => Promise<void> } = $props();
  let name = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const added = name;
    if (added.trim() === '') return;
    await onadd(added);
    if (name === added) name = '';
  }
</script>

<form onsubmit={submit}>
  <Field {label} bind:value={name} maxlength={MAX_TEXT_LENGTH} />
  <Button type="submit">{m.add}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 20rem) auto;
    align-items: end;
    justify-content: start;
    gap: var(--space-2);
  }
</style>
