<script lang="ts">
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { methodOf } from '../../core/terrain/scoring.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();

  const { game, score } = $derived(desk);
  const parts = $derived([
    'terrain',
    methodOf(game.info.rules) === 'area' ? 'stones' : 'prisoners',
    'komi',
    'total',
  ] as const);
</script>

<p class="small muted">{m.score.hint}</p>
{#if score}
  <table>
    <thead>
      <tr>
        <th scope="col">{m.score.estimate}</th>
        <th scope="col">{common.colour(BLACK)}</th>
        <th scope="col">{common.colour(WHITE)}</th>
      </tr>
    </thead>
    <tbody>
      {#each parts as part (part)}
        <tr class={{ total: part === 'total' }}>
          <th scope="row">{m.score[part]}</th>
          <td>{formatNumber(score.black[part])}</td>
          <td>{formatNumber(score.white[part])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if game.rulings.length > 0}
  <div><Button size="small" onclick={() => game.setRulings([])}>{m.score.clear}</Button></div>
{/if}

<style>
  td,
  th + th {
    width: 3.5rem;
    text-align: end;
  }
  thead {
    border-bottom: 1px solid var(--line);
  }
  .total {
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
</style>
