<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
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

<div class="select">
  <label for={id} class={['small muted', hideLabel && 'visually-hidden']}>{label}</label>
  <div class="box">
    <select {id} class={{ 'is-small': size === 'small' }} {disabled} bind:value={() => value, choose}>
      {#each options as option (option.value)}
        <option value={option.value} disabled={option.disabled}>{option.label}</option>
      {/each}
    </select>
    <ChevronDown size={15} aria-hidden="true" />
  </div>
</div>

<style>
  .select {
    position: relative;
    display: inline-grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
  }
  .box {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .box :global(svg) {
    position: absolute;
    right: 0.5rem;
    color: var(--ink-soft);
    pointer-events: none;
  }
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
