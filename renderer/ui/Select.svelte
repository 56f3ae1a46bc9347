<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Labelled from './Labelled.svelte';
  import type { Option } from './types.ts';

  interface Props {
    label: string;
    hideLabel?: boolean;
    value: T;
    options: readonly Option<T>[];
    size?: 'small' | 'normal';
    disabled?: boolean;
    onchange?: (value: T) => void;
  }

  let {
    label,
    hideLabel,
    value = $bindable(),
    options,
    size = 'normal',
    disabled,
    onchange,
  }: Props = $props();
  const id = $props.id();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Labelled {id} {label} {hideLabel} inline>
  <select {id} class={{ 'is-small': size === 'small' }} {disabled} bind:value={() => value, choose}>
    {#each options as option (option.value)}
      <option value={option.value} disabled={option.disabled}>{option.label}</option>
    {/each}
  </select>
  <ChevronDown size={15} aria-hidden="true" />
</Labelled>

<style>
  select {
    width: 100%;
    padding-right: 1.75rem;
    text-overflow: ellipsis;
    appearance: none;
  }
  select:enabled:hover {
    border-color: var(--line-strong);
  }
  .is-small {
    min-height: var(--control-sm);
    padding-block: 0;
    border-color: var(--line-control);
    font-size: var(--text-sm);
  }
</style>
