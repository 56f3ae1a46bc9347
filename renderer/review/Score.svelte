<script lang="ts">
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { SCORE_PARTS } from '../../core/terrain/score.ts';
  import { rulesNamed } from '../../core/terrain/scoring.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();

  const { game, score } = $derived(desk);
  const count = $derived(desk.scene.terrain?.count);
  /** These have a row even when they come to nothing. */
  const ALWAYS_SHOWN = ['terrain', 'prisoners', 'stones', 'komi', 'total'];
  const parts = $derived(
    [...SCORE_PARTS, 'total' as const].filter(
      (part) =>
        score?.black[part] !== undefined &&
        (ALWAYS_SHOWN.includes(part) || score.black[part] || score.white[part]),
    ),
  );
</script>

<p class="small muted">{m.score.hint}</p>
{#if score}
  <table>
    <thead>
      <tr>
        <th scope="col">{count ? m.score.count : m.score.estimate}</th>
        <th scope="col">{common.colour(BLACK)}</th>
        <th scope="col">{common.colour(WHITE)}</th>
      </tr>
    </thead>
    <tbody>
      {#each parts as part (part)}
        <tr class={{ total: part === 'total' }}>
          <th scope="row">{m.score[part]}</th>
          <td>{formatNumber(score.black[part] ?? 0)}</td>
          <td>{formatNumber(score.white[part] ?? 0)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if count && count.seki.length > 0}<p class="small muted">{m.score.sekiKey}</p>{/if}
  {#if parts.includes('repairs')}<p class="small muted">{m.score.repairsKey}</p>{/if}
  {#if !rulesNamed(game.info.rules)}<p class="small muted">{m.score.assumed}</p>{/if}
{/if}
{#if game.hasRulingsHere}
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
