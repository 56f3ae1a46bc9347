<script lang="ts">
  import { untrack } from 'svelte';
  import { parseTypedDate } from '../../core/record/date.ts';
  import { m } from '../i18n/library/index.ts';

  interface Props {
    label: string;
    /** ISO, possibly partial: a date picker cannot ask for a whole year. */
    date: string | undefined;
    onchange: (date: string | undefined) => void;
  }

  const { label, date, onchange }: Props = $props();
  let typed = $state('');

  const read = (text: string): string | undefined => parseTypedDate(text) ?? undefined;

  $effect.pre(() => {
    if (date !== read(untrack(() => typed))) typed = date ?? '';
  });
</script>

<label class="small muted">
  {label}
  <input
    class={{ 'is-set': date !== undefined }}
    bind:value={typed}
    oninput={({ currentTarget }) => read(currentTarget.value) !== date && onchange(read(currentTarget.value))}
    maxlength="20"
    placeholder={m.search.year}
    title={m.search.dateHint}
    aria-invalid={typed.trim() !== '' && date === undefined}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  input {
    width: 5.75rem;
    min-height: var(--control-sm);
    padding: 0 var(--space-2);
    color: var(--ink);
  }
  .is-set {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  [aria-invalid='true']:not(:focus) {
    border-color: var(--bad);
    text-decoration: underline wavy var(--bad);
  }
</style>
