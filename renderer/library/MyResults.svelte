<script lang="ts">
  import type { WinsAndLosses } from '../../core/library/game.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { formatNumber, formatPercent } from '../i18n/format.ts';
  import { m } from '../i18n/library/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Stat from '../ui/Stat.svelte';
  import Names from './Names.svelte';

  const { onopponent, onclose }: { onopponent: (name: string) => void; onclose: () => void } = $props();

  const OPPONENTS_A_PAGE = 10;
  let listed = $state(OPPONENTS_A_PAGE);
  const results = live(() => call('library.myResults'), ['games']);
  const hasGames = $derived(!!results.value && results.value.overall.games > 0);

  /** Draws and games without a result count for neither side. */
  const rateOf = ({ wins, losses }: WinsAndLosses): string =>
    wins + losses > 0 ? formatPercent(wins / (wins + losses)) : '–';

  function choose(name: string): void {
    onopponent(name);
    onclose();
  }
</script>

<Dialog title={hasGames ? m.me.results : m.me.title} wide {onclose}>
  {#if !hasGames}<p class="muted">{m.me.text}</p>{/if}
  <Names />
  {#if results.error}<Notice tone="bad">{describeFault(results.error)}</Notice>{/if}
  {#if results.value && hasGames}
    {const { opponents, ...scores } = $derived(results.value)}
    <hr />
    <div class="scores">
      {#each ['overall', 'asBlack', 'asWhite'] as const as side (side)}
        <Stat
          label={m.me[side]}
          value={rateOf(scores[side])}
          note={m.me.score(scores[side].wins, scores[side].losses)}
        />
      {/each}
    </div>
    <table>
      <thead>
        <tr>
          {#each ['opponent', 'games', 'wins', 'losses', 'rate'] as const as column (column)}<th scope="col">
              {m.me[column]}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each opponents.slice(0, listed) as opponent (opponent.name)}
          <tr>
            <td><button type="button" onclick={() => choose(opponent.name)}>{opponent.name}</button></td>
            <td>{formatNumber(opponent.games)}</td>
            <td>{formatNumber(opponent.wins)}</td>
            <td>{formatNumber(opponent.losses)}</td>
            <td>{rateOf(opponent)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if listed < opponents.length}
      <div><Button size="small" onclick={() => (listed *= 4)}>{m.showMore}</Button></div>
    {/if}
  {/if}
  {#snippet actions()}<Button onclick={onclose}>{common.close}</Button>{/snippet}
</Dialog>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-4);
  }
  :is(th, td):not(:first-child) {
    padding-left: var(--space-4);
    text-align: end;
    white-space: nowrap;
  }
  td {
    height: var(--control-sm);
    border-top: 1px solid var(--line);
  }
  td button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: start;
    overflow-wrap: anywhere;
  }
  td button:hover {
    text-decoration: underline;
  }
</style>
