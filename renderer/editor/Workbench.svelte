<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, untrack } from 'svelte';
  import { COLOURS } from '../../core/board/colour.ts';
  import {
    emptySketch,
    targetColour,
    withGoal,
    withSide,
    withSize,
    withTargets,
    type Sketch,
  } from '../../core/problem/edit.ts';
  import { MAX_TITLE, PROBLEM_GOALS, type Disagreement } from '../../core/problem/problem.ts';
  import { problemId } from '../../core/problem/id.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { claimAddress, navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/editor/index.ts';
  import { describeRecordFault } from '../i18n/records/index.ts';
  import { lastSearch } from '../problems/filter.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { makeSketch } from './address.ts';
  import { SketchDesk, EditedProblem } from './desk.svelte.ts';
  import SketchBoard, { TOOLS, type Tool } from './SketchBoard.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    start: Sketch;
    subject: EditedProblem;
    /** Where the reader differs from the author of the problem that was opened. */
    disagreement?: Disagreement;
    /** How the tools were left. */
    params: Params;
  }

  const { start, subject: opened, disagreement, params }: Props = $props();
  const rememberParams = claimAddress();

  const SIDES = [9, 13, 19];

  const desk = untrack(() => new SketchDesk(start, opened));
  const { sketch, subject, assessment } = $derived(desk);
  // A position from a game has its stones already, and lacks only its target.
  let tool = $state<Tool>(
    untrack(
      () =>
        TOOLS.find((each) => each === params.tool) ??
        (start.targets.length === 0 && start.position.cells.some(Boolean) ? 'target' : 'black'),
    ),
  );
  let showsLine = $state(untrack(() => params.line !== undefined));
  let isSaving = $state(false);

  const size = $derived(`${sketch.position.width}×${sketch.position.height}`);
  const sizes = $derived([...new Set([...SIDES.map((side) => `${side}×${side}`), size])]);
  const canSave = $derived(assessment?.state === 'works' && !isSaving);

  function resize(chosen: string): void {
    const [width, height] = chosen.split('×').map(Number);
    desk.change(withSize(sketch, { width, height }));
  }

  /** What is made on a cleared board is another problem, and must not replace the one that was saved. */
  function clear(): void {
    desk.change(
      emptySketch(sketch.position),
      new EditedProblem(null, subject.id === null ? subject.title : ''),
    );
  }

  async function suggest(): Promise<void> {
    const asked = sketch;
    const targets = await call('problems.suggestTargets', asked);
    if (targets.length === 0) toast(m.noCandidate(targetColour(asked)));
    else if (asked === sketch) desk.change(withTargets(asked, targets));
  }

  /** A group's id comes from all its stones, which only the reader knows. */
  const idOf = (asked: Sketch): string =>
    asked === sketch && assessment?.state === 'works' ? assessment.problem.id : problemId(asked);

  async function save(thenTry: boolean, replaces = subject.id): Promise<void> {
    const [asked, of] = [sketch, subject];
    isSaving = true;
    desk.isStopped = false;
    const saving = call('problems.save', { sketch: asked, title: of.title, replaces });
    const saved = await saving.finally(() => (isSaving = false));
    const open = (): void => navigate('drill', { set: 'one', problem: saved.id });
    if (saved.isStored) [of.id, of.savedAs] = [saved.id, idOf(asked)];
    remember();
    if (thenTry) open();
    else toast(saved.isStored ? m.saved : m.known, { action: { label: m.open, onselect: open } });
  }

  const remember = (): void =>
    rememberParams({
      problem: subject.id,
      title: subject.title,
      sgf: makeSketch(sketch),
      goal: sketch.goal,
      tool,
      line: showsLine ? 1 : null,
    });
  $effect(remember);

  /** Unlike the other keys it works in the title too, and does not wait for the reader to finish. */
  function saveByKey(event: KeyboardEvent): void {
    if (
      event.key.toLowerCase() !== 's' ||
      !(event.ctrlKey || event.metaKey) ||
      event.shiftKey ||
      event.altKey
    )
      return;
    event.preventDefault();
    if (canSave || (!assessment && !isSaving && sketch.targets.length > 0)) void save(false);
  }

  onMount(() =>
    listenForKeys({
      ...Object.fromEntries(TOOLS.map((each, index) => [index + 1, () => (tool = each)])),
      'Mod+z': () => desk.undo(),
      'Mod+Shift+z': () => desk.redo(),
      'Mod+y': () => desk.redo(),
    }),
  );
</script>

<svelte:window onkeydown={saveByKey} />

<BoardLayout>
  {#snippet board()}<SketchBoard {desk} {tool} {showsLine} />{/snippet}

  <header class="cluster">
    <Button
      variant="quiet"
      icon={ArrowLeft}
      label={m.back}
      onclick={() => navigate('problems', lastSearch())}
    />
    <h1>{subject.id === null ? m.title : m.editing}</h1>
  </header>
  <div class="tools">
    <span class="small muted" aria-hidden="true">{m.tool}</span>
    <Segmented
      label={m.tool}
      bind:value={tool}
      options={TOOLS.map((value) => ({ value, label: m.tools[value] }))}
    />
    <div class="cluster">
      <Button
        variant="quiet"
        icon={Undo}
        label={common.undo}
        disabled={!desk.canUndo}
        onclick={() => desk.undo()}
      />
      <Button
        variant="quiet"
        icon={Redo}
        label={m.redo}
        disabled={!desk.canRedo}
        onclick={() => desk.redo()}
      />
      <Button variant="quiet" icon={Trash} label={m.clear} onclick={clear} />
      <span class="gap"></span>
      <Select
        label={m.size}
        hideLabel
        size="small"
        value={size}
        options={sizes.map((value) => ({ value, label: value }))}
        onchange={resize}
      />
    </div>
  </div>
  <div class="pair">
    <span class="small muted" aria-hidden="true">{m.toPlay}</span>
    <Segmented
      label={m.toPlay}
      value={sketch.toPlay}
      options={COLOURS.map((value) => ({ value, label: common.colour(value) }))}
      onchange={(colour) => desk.change(withSide(sketch, colour))}
    />
    <span class="small muted" aria-hidden="true">{m.goal}</span>
    <Segmented
      label={m.goal}
      value={sketch.goal}
      options={PROBLEM_GOALS.map((value) => ({ value, label: m.goals[value] }))}
      onchange={(goal) => desk.change(withGoal(sketch, goal))}
    />
  </div>
  {#if disagreement && subject === opened && !desk.canUndo}
    <Notice tone="warn">
      {#each disagreement.messages as message (message.code)}<p>{describeRecordFault(message)}</p>{/each}
      {#if !disagreement.isStated}<p class="small">{m.guessed}</p>{/if}
    </Notice>
  {/if}
  <Verdict {desk} onsuggest={suggest} />
  <Switch label={m.showLine} bind:checked={showsLine} />
  <Field label={m.name} bind:value={subject.title} maxlength={MAX_TITLE} />
  <div class="cluster">
    <Button variant="primary" disabled={!canSave} onclick={() => save(false)}>{common.save}</Button>
    <Button disabled={!canSave} onclick={() => save(true)}>{m.saveAndTry}</Button>
    {#if subject.id !== null && assessment?.state === 'works' && assessment.problem.id !== subject.savedAs}
      <Button disabled={!canSave} onclick={() => save(false, null)}>{m.saveAsNew}</Button>
    {/if}
  </div>
</BoardLayout>

<style>
  .tools {
    display: grid;
    gap: var(--space-1);
  }
  .gap {
    flex: 1;
  }
  .pair {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }
</style>
