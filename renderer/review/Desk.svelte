<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { PASS } from '../../core/board/point.ts';
  import { listenForKeys } from '../app/keys.ts';
  import { reportFault } from '../app/report.ts';
  import { claimAddress, type Params } from '../app/route.ts';
  import { live } from '../backend/live.svelte.ts';
  import { playStoneSound } from '../board/sound.ts';
  import { m as katago } from '../i18n/katago/index.ts';
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Panel from '../katago/Panel.svelte';
  import Standing from '../katago/Standing.svelte';
  import PatternHits from '../library/PatternHits.svelte';
  import PositionHits from '../library/PositionHits.svelte';
  import { shapeParams, soughtIn } from '../library/sought.ts';
  import { announce } from '../ui/announce.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Switch from '../ui/Switch.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { placeParams } from './address.ts';
  import Caption from './Caption.svelte';
  import { Desk, reviewKeys, TABS } from './desk.svelte.ts';
  import type { OpenGame } from './game.svelte.ts';
  import GameBoard from './GameBoard.svelte';
  import Header from './Header.svelte';
  import InfoDialog from './InfoDialog.svelte';
  import Legend from './Legend.svelte';
  import Notes from './Notes.svelte';
  import Notices from './Notices.svelte';
  import Score from './Score.svelte';
  import Rehearsal from './Rehearsal.svelte';
  import Story from './Story.svelte';
  import Timeline from './Timeline.svelte';
  import Transport from './Transport.svelte';
  import { describeScene } from './wording.ts';

  const { game, params }: { game: OpenGame; params: Params } = $props();
  const rememberParams = claimAddress();

  /** The address and screen readers hear of a move once the user has rested on it this long. */
  const REST_MS = 200;

  const desk = new Desk(untrack(() => game));
  desk.seek(untrack(() => soughtIn(desk.scene.position, params)));
  desk.tab = untrack(() => TABS.find((tab) => tab === params.tab) ?? (game.isRecording ? 'notes' : desk.tab));
  const tabs = $derived(TABS.filter((tab) => tab !== 'katago' || desk.opinion.isAtHand || desk.tab === tab));
  const shownNode = $derived(desk.scene.step.node);

  live(() => game.catchUp(), ['games']);
  $effect(() => (desk.rehearsal ? undefined : listenForKeys(reviewKeys(desk))));
  onMount(() => {
    const { saver } = game;
    return async () => {
      await saver.close();
      if (saver.fault) reportFault(saver.fault, m.faults);
    };
  });

  const address = $derived({
    game: game.id,
    ...placeParams(game.cursor),
    recording: game.isRecording && game.id !== null ? 1 : null,
    tab: desk.tab === TABS[0] ? null : desk.tab,
    ...(desk.sought && shapeParams(desk.sought.position, desk.sought.area)),
  });
  $effect(() => {
    const place = address;
    // Browsers limit how often the address may change, so it waits for a rest, unless a reload would lose a move.
    if (game.isRecording && game.isAtEnd) return rememberParams(place);
    const timer = setTimeout(() => rememberParams(place), REST_MS);
    return () => clearTimeout(timer);
  });

  let heard = untrack(() => desk.scene.step.number);
  $effect(() => {
    void shownNode;
    const { move, number, captured } = untrack(() => desk.scene.step);
    if (move && move.point !== PASS && number === heard + 1) untrack(() => playStoneSound(captured));
    heard = number;
    const timer = setTimeout(() => announce(describeScene(desk.scene)), REST_MS);
    return () => clearTimeout(timer);
  });

  /** After a click on a tab or a pen, the arrows should go on stepping through the game. */
  function releaseArrows(event: MouseEvent): void {
    const focused = document.activeElement;
    const isByMouse = event instanceof PointerEvent && event.pointerType === 'mouse';
    if (isByMouse && focused instanceof HTMLElement && focused.matches('[role=tab], [type=radio]'))
      focused.blur();
  }

  /** Whether the focus was last moved by the pointer, rather than by Tab. */
  let isPointing = false;

  /** A closed list would take every key. It keeps Up, Down and the like only for someone who has tabbed to it. */
  function passKeyOn(event: KeyboardEvent): void {
    if (event.key === 'Tab') isPointing = false;
    if (!(event.target instanceof HTMLSelectElement)) return;
    if (!isPointing && event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    const isTaken = !document.body.dispatchEvent(new KeyboardEvent(event.type, event));
    if (isTaken) event.preventDefault();
  }
</script>

<svelte:window
  onclick={releaseArrows}
  onpointerdowncapture={() => (isPointing = true)}
  onkeydowncapture={passKeyOn}
/>

{#if desk.rehearsal}
  <Rehearsal {...desk.rehearsal} onclose={() => (desk.rehearsal = null)} />
{:else}
  <BoardLayout tall>
    {#snippet board()}<GameBoard {desk} />{/snippet}
    {#snippet below()}
      <div class="strip">
        <Timeline {desk} />
        <Transport {desk} />
      </div>
    {/snippet}

    <Header {desk} />
    <div class={['tabs', { 'is-crowded': tabs.length === TABS.length }]}>
      <Tabs
        label={m.tabs.label}
        bind:value={desk.tab}
        options={tabs.map((value) => ({ value, label: value === 'katago' ? 'KataGo' : m.tabs[value] }))}
      >
        {#snippet children(tab)}
          {#if tab === 'story'}
            <Story {desk} />
            <Standing opinion={desk.opinion} game={game.id} />
          {:else if tab === 'katago'}
            <Panel {game} opinion={desk.opinion} />
          {:else if tab === 'terrain'}
            <Legend {desk} />
            {#if desk.opinion.review}
              <Switch label={katago.review.compare} bind:checked={desk.opinion.isCompared} />
            {/if}
          {:else if tab === 'notes'}
            <Notes {desk} />
          {:else if tab === 'score'}
            <Score {desk} />
          {:else}
            <div class="stack">
              {#if desk.sought}
                <PatternHits
                  sought={desk.sought}
                  except={game.id ?? undefined}
                  dismiss={{ label: library.position.wholeBoard, onselect: () => desk.seek(null) }}
                />
              {:else}
                <PositionHits
                  position={desk.scene.position}
                  except={game.id ?? undefined}
                  toPlay={desk.scene.step.toPlay}
                  onplay={(point) => desk.play(point)}
                />
              {/if}
            </div>
          {/if}
        {/snippet}
      </Tabs>
    </div>
    <Notices {desk} />
    <Caption {desk} />
  </BoardLayout>
{/if}

{#if desk.isEditingInfo}<InfoDialog {game} onclose={() => (desk.isEditingInfo = false)} />{/if}

<style>
  .strip {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    height: var(--strip-height);
  }
  .tabs {
    display: flex;
    flex: 1 0 7rem;
    flex-direction: column;
    min-height: 0;
  }
  @container board-layout (width < 66rem) {
    .is-crowded :global([data-tabs-root] [data-tabs-list]) {
      justify-content: space-between;
      column-gap: var(--space-1);
      font-size: var(--text-sm);
    }
  }
</style>
