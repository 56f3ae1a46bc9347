<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked?: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(false), disabled, onchange }: Props = $props();
  const id = $props.id();

  function set(isOn: boolean): void {
    checked = isOn;
    onchange?.(isOn);
  }
</script>

<div class="switch">
  <label for={id}>{label}</label>
  <input
    {id}
    type="checkbox"
    role="switch"
    {disabled}
    aria-describedby={hint ? `${id}-hint` : undefined}
    bind:checked={() => checked, set}
  />
  {#if hint}<p id="{id}-hint" class="small muted">{hint}</p>{/if}
</div>

<style>
  .switch {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    column-gap: var(--space-3);
  }
  input {
    width: 2.125rem;
    height: 1.25rem;
    margin: 2px 0;
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, var(--surface) 72%, transparent 80%) 0 0 / 1.25rem
      no-repeat var(--line-strong);
    cursor: pointer;
    appearance: none;
    transition: background var(--quick);
  }
  input:checked {
    background-color: var(--accent);
    background-position: 100% 0;
  }
  input:focus-visible {
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
