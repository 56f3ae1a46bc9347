<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import type { Point } from '../../core/board/point.ts';
  import type { Showcase, StoneStatus } from '../../core/commentary/status.ts';
  import type { Sequel } from '../../core/reader/life/fate.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { footnotesOf, nameOfPoint, sidesOf } from './wording.ts';

  const { desk, stone, status, shown }: { desk: Desk; stone: Point; status: StoneStatus; shown: number } =
    $props();
  const { inquiry, diagram } = $derived(desk);
  const { position } = $derived(desk.scene);
  const { group, chain, lines } = $derived(status);
  const sides = $derived(sidesOf(position.cells[stone] === BLACK ? BLACK : WHITE));
  const vertex = (point: Point): string => nameOfPoint(position, point);

  const title = $derived(
    group
      ? m.fate.group(sides.own, vertex(stone), m.fate.states[group.state])
      : m.fate.title(sides.own, vertex(stone)),
  );
  const footnotes = $derived(diagram && footnotesOf(diagram));

  function describeSequel({ toPlay, status: result, line }: Sequel): string {
    const side = common.colour(toPlay);
    if (result === null) return m.fate.unread(side);
    return m.fate.sequel(side, line.length > 0 ? vertex(line[0]) : null, m.fate.results[result]);
  }

  function nameLine({ of, toPlay }: Showcase): string {
    const first = m.fate.first(common.colour(toPlay));
    return of === lines[0].of ? first : m.fate.ofChain(first);
  }
</script>

<Notice icon={Lightbulb} {title} dismiss={{ label: common.close, onselect: () => inquiry.dismiss() }}>
  {#if group?.state === 'open'}
    <p>{m.fate.open}</p>
  {:else if group}
    {#if group.state === 'alive' || group.state === 'dead'}
      <p>{m.fate.settled[group.state](sides)}</p>
    {:else}
      <p>{describeSequel(group.attack)}</p>
      {#if group.defence}<p>{describeSequel(group.defence)}</p>{/if}
    {/if}
    {#if group.race}
      {const { own, rival, shared, rivalStones } = $derived(group.race)}
      <p>{m.fate.race(sides, vertex(rivalStones[0]), own, rival, shared)}</p>
    {/if}
  {/if}
  {#if chain}
    <p>
      {#if group}{m.fate.chainAlone(vertex(stone))}{/if}
      {m.fate.attack[chain.attack.verdict](sides)}
      {#if chain.category && chain.category !== 'basic'}
        <Badge tone="accent">{common.categories[chain.category]}</Badge>
      {/if}
      {#if chain.breaker !== null}{m.fate.breaker(vertex(chain.breaker))}{/if}
      {#if chain.defence}{m.fate.defence[chain.defence.verdict](sides)}{/if}
    </p>
  {/if}
  {#if footnotes}<p class="small muted">{footnotes}</p>{/if}
  {#snippet actions()}
    {#if lines.length > 1}
      <Segmented
        label={m.fate.whoFirst}
        value={shown}
        options={lines.map((line, value) => ({ value, label: nameLine(line) }))}
        onchange={(chosen: number) => inquiry.show(chosen)}
      />
    {/if}
    {#if diagram}
      <Button size="small" onclick={() => desk.stepThrough()}>{m.fate.playOut}</Button>
    {:else}
      <Button size="small" onclick={() => inquiry.askReinforcement(stone)}>{m.advice.reinforce}</Button>
    {/if}
  {/snippet}
</Notice>
