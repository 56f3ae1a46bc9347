<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_SIDE, MIN_SIDE } from '../../core/board/point.ts';
  import { applyPatches } from '../../core/record/edit.ts';
  import { handicapPoints } from '../../core/record/handicap.ts';
  import {
    correctInfo,
    INFO_FIELDS,
    invalidFields,
    newGame,
    usualKomi,
    writtenInfo,
  } from '../../core/record/info-edit.ts';
  import { range } from '../../core/board/frame.ts';
  import { common } from '../i18n/common/index.ts';
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';
  import type { OpenGame } from './game.svelte.ts';

  const { game, onclose }: { game: OpenGame; onclose: () => void } = $props();
  const id = $props.id();

  const USUAL_SIDES = [19, 13, 9];
  const SIDES = [...new Set([...USUAL_SIDES, ...range(MIN_SIDE, MAX_SIDE)])];
  const MAX_HANDICAP = 9;

  const { root, info, isRecording, source } = untrack(() => ({
    root: game.root,
    info: game.info,
    isRecording: game.isRecording,
    source: game.source,
  }));
  /** The board can be chosen only until the first move. */
  const isUnplayed = isRecording && root.children.length === 0;
  const written = writtenInfo(root);
  const values = $state({ ...written });
  let side = $state(info.size.width);
  let handicap = $state(info.handicap ?? 0);
  let isChecked = $state(false);

  const size = $derived({ width: side, height: side });
  const handicaps = $derived([
    0,
    ...range(2, MAX_HANDICAP).filter((count) => handicapPoints(size, count, 'lower right').length > 0),
  ]);
  const errors: Partial<Record<string, string>> = $derived(
    Object.fromEntries(invalidFields(written, values).map((name) => [name, m.info.errors[name]])),
  );

  function setHandicap(stones: number): void {
    if (values.KM === String(usualKomi(handicap))) values.KM = String(usualKomi(stones));
    handicap = stones;
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    isChecked = true;
    if (Object.keys(errors).length > 0) return;
    if (isUnplayed && (side !== info.size.width || handicap !== info.handicap)) {
      const fresh = newGame(size, handicap, root.properties);
      applyPatches(correctInfo(fresh, values));
      game.replace(fresh);
    } else {
      game.annotate(correctInfo(root, values));
    }
    onclose();
  }
</script>

<Dialog title={m.menu.info} wide {onclose}>
  <form {id} onsubmit={save}>
    {#each INFO_FIELDS.filter((name) => name !== 'GC') as name (name)}
      <Field label={m.info.fields[name]} bind:value={values[name]} error={isChecked ? errors[name] : null} />
    {/each}
    {#if isUnplayed}
      <Select
        label={m.info.size}
        bind:value={side}
        options={SIDES.map((value) => ({ value, label: `${value}×${value}` }))}
        onchange={() => handicaps.includes(handicap) || setHandicap(0)}
      />
      <Select
        label={m.info.handicap}
        bind:value={() => handicap, setHandicap}
        options={handicaps.map((value) => ({
          value,
          label: value === 0 ? m.info.even : library.stones(value),
        }))}
      />
    {/if}
    <label class="about">
      <span class="small muted">{m.info.about}</span>
      <textarea rows="2" bind:value={values.GC}></textarea>
    </label>
  </form>
  {#if source}<p class="small muted">{m.info.source(source)}</p>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button variant="primary" type="submit" form={id}>{common.save}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .about {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--space-1);
  }
  textarea {
    resize: vertical;
  }
  @media (width < 40rem) {
    form {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
