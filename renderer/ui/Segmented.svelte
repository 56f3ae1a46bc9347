<script lang="ts" generics="T">
  import type { Option } from './types.ts';

  interface Props {
    /** Names the choice for screen readers. */
    label: string;
    value: T;
    options: readonly Option<T>[];
    /** Shows each option's icon alone, with its label as a tooltip. */
    iconsOnly?: boolean;
    onchange?: (value: T) => void;
  }

  let { label, value = $bindable(), options, iconsOnly = false, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div class="segmented" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label title={iconsOnly ? option.label : undefined} class={{ 'is-icon': iconsOnly }}>
      <input
        type="radio"
        {name}
        disabled={option.disabled}
        checked={option.value === value}
        onchange={() => choose(option.value)}
      />
      {#if option.icon}<option.icon size={15} aria-hidden="true" />{/if}
      <span class={{ 'visually-hidden': iconsOnly }}>{option.label}</span>
    </label>
  {/each}
</div>

<style>
  .segmented {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: var(--control-sm);
    padding: 0 0.8em;
    border-radius: calc(var(--radius) - 1px);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 500;
  }
  .is-icon {
    padding: 0 0.5em;
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
  label:hover {
    color: var(--ink);
  }
  label:has(:checked) {
    outline: 1px solid var(--line);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-sm);
  }
  /* A shadow does not show on dark paper. */
  :global([data-theme='dark']) label:has(:checked:not(:focus-visible)) {
    outline-color: var(--line-strong);
  }
  label:has(:disabled) {
    opacity: 0.45;
  }
</style>
