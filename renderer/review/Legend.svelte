<script lang="ts">
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { HOLDINGS, kindOf, type TerrainKind } from '../../core/terrain/kind.ts';
  import { drawRegion } from '../../core/terrain/svg.ts';
  import Drawing from '../board/Drawing.svelte';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { view } from './view.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const id = $props.id();

  const SWATCH = 'M0 0h1v.75h-1z';

  const { terrain } = $derived(desk.scene);
  const group = $derived(desk.hoveredGroup);

  function count(kind: TerrainKind): number | undefined {
    if (group === null) return terrain?.counts[kind];
    return terrain?.kinds.filter((each, point) => each === kind && terrain.holderOf[point] === group).length;
  }

  const isShown = (kind: TerrainKind): boolean => view.showsTerrain && !view.hiddenKinds.includes(kind);

  function toggle(kind: TerrainKind): void {
    const others = view.hiddenKinds.filter((each) => each !== kind);
    view.hiddenKinds = isShown(kind) ? [...others, kind] : others;
    view.showsTerrain = true;
  }
</script>

{#snippet cell(kind: TerrainKind)}
  <td>
    <button aria-pressed={isShown(kind)} title={m.terrain.kinds[kind]} onclick={() => toggle(kind)}>
      <svg viewBox="0 0 1 .75" aria-hidden="true">
        <Drawing pieces={[drawRegion({ kind, path: SWATCH }, id)]} />
      </svg>
      <span class="visually-hidden">{m.terrain.kinds[kind]}</span>
      <span class="count">{count(kind) ?? '–'}</span>
    </button>
  </td>
{/snippet}

<table aria-label={m.terrain.title}>
  <thead>
    <tr>
      <th scope="col" class="corner">{group === null ? m.terrain.title : m.terrain.ofGroup(group + 1)}</th>
      <th scope="col">{common.colour(BLACK)}</th>
      <th scope="col">{common.colour(WHITE)}</th>
      <th scope="col">{m.terrain.public}</th>
    </tr>
  </thead>
  <tbody>
    {#each HOLDINGS as holding (holding)}
      <tr>
        <th scope="row">{m.terrain.holdings[holding]}</th>
        {@render cell(kindOf(BLACK, holding))}
        {@render cell(kindOf(WHITE, holding))}
        {#if holding === 'territory'}<td></td>{:else}{@render cell(
            holding === 'sea' ? 'publicSea' : 'publicAirspace',
          )}{/if}
      </tr>
    {/each}
    <tr>
      <th scope="row" colspan="3">{m.terrain.kinds.undecided}</th>
      {@render cell('undecided')}
    </tr>
  </tbody>
</table>
<dl class="small muted">
  {#each HOLDINGS as holding (holding)}
    <dt>{m.terrain.holdings[holding]}</dt>
    <dd>{m.terrain.meanings[holding]}</dd>
  {/each}
</dl>
<div class="cluster">
  <Button size="small" onclick={() => desk.inquiry.askBigPoints()}>{m.advice.bigPoints}</Button>
  <Button size="small" onclick={() => desk.inquiry.askReinforcement()}>{m.advice.reinforce}</Button>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--space-3);
  }
  dt {
    font-weight: 600;
  }
  table {
    flex: none;
    width: 100%;
    table-layout: fixed;
  }
  thead {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 0;
  }
  thead th {
    padding: 0 0 var(--space-1) var(--space-1);
  }
  thead .corner {
    padding-left: 0;
    color: var(--ink);
    font-weight: 600;
  }
  tbody tr:first-child > * {
    padding-top: var(--space-1);
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
  }
  button:hover {
    background: var(--hover);
  }
  svg {
    flex: none;
    width: 1.5rem;
    border-radius: 3px;
    background: var(--wood);
  }
  [aria-pressed='false'] {
    color: var(--ink-soft);
  }
  [aria-pressed='false'] svg {
    opacity: 0.2;
  }
  [aria-pressed='false'] .count {
    text-decoration: line-through;
  }
</style>
