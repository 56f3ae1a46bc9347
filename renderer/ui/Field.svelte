<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Labelled from './Labelled.svelte';
  import type { Icon } from './types.ts';

  interface Props extends HTMLInputAttributes {
    label: string;
    hideLabel?: boolean;
    value?: string;
    hint?: string;
    error?: string | null;
    icon?: Icon;
    element?: HTMLInputElement;
  }

  let {
    label,
    hideLabel = false,
    value = $bindable(),
    hint,
    error,
    icon: Glyph,
    element = $bindable(),
    ...rest
  }: Props = $props();
  const id = $props.id();
  const note = $derived(error ?? hint);
</script>

<Labelled {id} {label} {hideLabel}>
  {#if Glyph}<Glyph size={16} aria-hidden="true" />{/if}
  <input
    {id}
    class={{ 'has-icon': Glyph }}
    bind:this={element}
    bind:value={() => value, (typed) => (value = String(typed ?? ''))}
    autocomplete="off"
    spellcheck="false"
    aria-invalid={error ? true : undefined}
    aria-describedby={note ? `${id}-note` : undefined}
    {...rest}
  />
  {#snippet below()}
    {#if note}<p id="{id}-note" class={['small', error ? 'error' : 'muted']}>{note}</p>{/if}
  {/snippet}
</Labelled>

<style>
  input {
    width: 100%;
  }
  .has-icon {
    padding-left: 2.1rem;
  }
  input[aria-invalid] {
    border-color: var(--bad);
  }
  .error {
    color: var(--bad);
  }
</style>
