<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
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

<div class="field">
  <label for={id} class={['small muted', hideLabel && 'visually-hidden']}>{label}</label>
  <div class={['box', Glyph && 'has-icon']}>
    {#if Glyph}<Glyph size={16} aria-hidden="true" />{/if}
    <input
      {id}
      bind:this={element}
      bind:value={() => value, (typed) => (value = String(typed ?? ''))}
      autocomplete="off"
      spellcheck="false"
      aria-invalid={error ? true : undefined}
      aria-describedby={note ? `${id}-note` : undefined}
      {...rest}
    />
  </div>
  {#if note}<p id="{id}-note" class={['small', error ? 'error' : 'muted']}>{note}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
  }
  .box {
    position: relative;
    display: flex;
    align-items: center;
  }
  .box :global(svg) {
    position: absolute;
    left: 0.65rem;
    color: var(--ink-soft);
    pointer-events: none;
  }
  input {
    width: 100%;
  }
  .has-icon input {
    padding-left: 2.1rem;
  }
  input[aria-invalid] {
    border-color: var(--bad);
  }
  .error {
    color: var(--bad);
  }
</style>
