<script lang="ts">
  import type { NameCount } from '../../core/library/game.ts';
  import type { LabelKind } from '../../core/library/query.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import AddName from './AddName.svelte';

  interface Props {
    kind: LabelKind;
    ids: readonly number[];
    labels: readonly NameCount[];
    onclose: () => void;
  }

  const { kind, ids, labels, onclose }: Props = $props();
  const held = live(() => call('library.labels', { ids, kind }), ['games']);
  const countOf = (name: string): number => held.value?.find((label) => label.name === name)?.games ?? 0;

  /** A label stays listed after its last game has lost it, so that a slip can be put right. */
  let listed: readonly string[] = [];
  const names = $derived.by(() => (listed = [...new Set([...listed, ...labels.map(({ name }) => name)])]));

  const set = (name: string, value: boolean): Promise<void> =>
    call('library.label', { ids, kind, name, value });
</script>

<Dialog title={m.labels.titles[kind](ids.length)} {onclose}>
  <AddName label={m.labels.fields[kind]} onadd={(name) => set(name, true)} />
  {#if names.length > 0}
    <div class="labels">
      {#each names as name (name)}
        {const count = $derived(countOf(name))}
        <label>
          <input
            type="checkbox"
            checked={count === ids.length}
            indeterminate={count > 0 && count < ids.length}
            onchange={({ currentTarget }) => set(name, currentTarget.checked)}
          />
          <span class="truncate">{name}</span>
        </label>
      {/each}
    </div>
  {/if}
  {#snippet actions()}<Button onclick={onclose}>{common.close}</Button>{/snippet}
</Dialog>

<style>
  .labels {
    max-height: 40vh;
    overflow: auto;
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: var(--control-sm);
  }
</style>
