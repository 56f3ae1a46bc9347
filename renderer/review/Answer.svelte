<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { opposite } from '../../core/board/colour.ts';
  import type { Point } from '../../core/board/point.ts';
  import type { ChainFate } from '../../core/reader/fate.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { figureOfAnswer, movesOf, type Answer, type Side } from './inquiry.svelte.ts';
  import { nameOfGroup, nameOfPoint, sidesOf } from './wording.ts';

  const { desk, answer }: { desk: Desk; answer: Answer } = $props();
  const { inquiry } = $derived(desk);
  const { position } = $derived(desk.scene);
  const moves = $derived(movesOf(answer));
  const vertex = (point: Point): string => nameOfPoint(position, point);
  const footnotes = $derived(
    figureOfAnswer(position, answer)?.notes.map(({ move }) =>
      m.fate.at(move, vertex(moves[move - 1].point)),
    ) ?? [],
  );
  const card = $derived({
    icon: Lightbulb,
    dismiss: { label: common.close, onselect: () => inquiry.dismiss() },
  });

  function stepThrough(): void {
    desk.game.tryLine(moves);
    inquiry.dismiss();
  }
</script>

{#snippet fateCard(stone: Point, { attack, defence, category, breaker }: ChainFate, side: Side)}
  {const sides = $derived(sidesOf(opposite(attack.toPlay)))}
  <Notice {...card} title={m.fate.title(sides.own, vertex(stone))}>
    {m.fate.attack[attack.verdict](sides)}
    {#if category && category !== 'basic'}<Badge tone="accent">{common.categories[category]}</Badge>{/if}
    {#if breaker !== null}{m.fate.breaker(vertex(breaker))}{/if}
    {#if defence}{m.fate.defence[defence.verdict](sides)}{/if}
    {#if footnotes.length > 0}<p class="small muted">{footnotes.join(' · ')}</p>{/if}
    {#snippet actions()}
      {#if defence?.line.length}
        <Segmented
          label={m.fate.whoFirst}
          value={side}
          options={[
            { value: 'attack', label: m.fate.first(sides.other) },
            { value: 'defence', label: m.fate.first(sides.own) },
          ]}
          onchange={(chosen: Side) => inquiry.show(chosen)}
        />
      {/if}
      {#if moves.length > 0}
        <Button size="small" onclick={stepThrough}>{m.fate.playOut}</Button>
      {:else}
        <Button size="small" onclick={() => inquiry.askReinforcement(stone)}>{m.advice.reinforce}</Button>
      {/if}
    {/snippet}
  </Notice>
{/snippet}

{#if answer.kind === 'waiting'}
  <Busy text={m.advice.thinking} />
{:else if answer.kind === 'failed'}
  <Notice tone="bad" dismiss={card.dismiss}>{describeFault(answer.fault)}</Notice>
{:else if answer.kind === 'fate'}
  {@render fateCard(answer.stone, answer.fate, answer.side)}
{:else if answer.kind === 'bigPoints'}
  <Notice {...card} title={m.advice.bigPoints}>
    {#if answer.points.length === 0}
      {m.advice.noBigPoints}
    {:else}
      <ol class="small">
        {#each answer.points as { point, value } (point)}<li>
            {m.advice.bigPoint(vertex(point), value)}
          </li>{/each}
      </ol>
    {/if}
  </Notice>
{:else}
  <Notice {...card}>
    {#if answer.best}
      {m.advice.reinforcement(vertex(answer.best.point), nameOfGroup(answer.best.group), answer.best.gain)}
    {:else}
      {m.advice.noReinforcement(common.colour(answer.colour))}
    {/if}
  </Notice>
{/if}

<style>
  ol {
    padding-left: 1.3em;
  }
</style>
