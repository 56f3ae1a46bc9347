<script lang="ts">
  import type { Colour } from '../../core/board/colour.ts';
  import { makeVertex, PASS, type Point } from '../../core/board/point.ts';
  import type { Position } from '../../core/board/position.ts';
  import { MAX_ROWS } from '../../core/contract/library.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { formatNumber, formatPercent } from '../i18n/format.ts';
  import { m } from '../i18n/library/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Stone from '../ui/Stone.svelte';
  import GameLinks from './GameLinks.svelte';

  interface Props {
    position: Position;
    toPlay: Colour;
    /** The game that is open, which is no find. */
    except: number | undefined;
    onplay: (point: Point) => void;
  }

  const { position, toPlay, except, onplay }: Props = $props();

  const FIRST_GAMES = 20;
  const FIRST_MOVES = 6;

  // Both go back to their first values at each new position.
  let limit = $derived((void position, FIRST_GAMES));
  let movesShown = $derived((void position, FIRST_MOVES));

  const found = live(async () => {
    const asked = position;
    return { asked, ...(await call('library.position', { position: asked, limit, except })) };
  }, ['games']);
  const words = $derived(m.position);
</script>

{#if found.error}
  <Notice tone="bad">{describeFault(found.error, m.faults)}</Notice>
{:else if !found.value}
  <Busy text={words.searching} />
{:else}
  {const { asked, games, next, hits } = $derived(found.value)}
  <p>{games > 0 ? words.reached(games) : words.none}</p>
  {#if next.length > 0}
    <table class="small">
      <thead>
        <tr>
          <th scope="col">{words.next}</th><th scope="col">{words.games}</th><th scope="col">{words.wins}</th>
        </tr>
      </thead>
      <tbody>
        {#each next.slice(0, movesShown) as move (`${move.colour} ${move.point}`)}
          {const name = $derived(move.point === PASS ? words.pass : makeVertex(asked, move.point))}
          {const decided = $derived(move.blackWins + move.whiteWins)}
          <tr>
            <td>
              <Button
                variant="quiet"
                size="small"
                disabled={move.colour !== toPlay && asked === position}
                onclick={() => asked === position && onplay(move.point)}
              >
                <Stone colour={move.colour} label={common.colour(move.colour)} />{name}
              </Button>
            </td>
            <td>{formatNumber(move.games)}</td>
            <td>
              {#if decided > 0}
                <span class="bar"><span style:width="{(100 * move.blackWins) / decided}%"></span></span>
              {/if}
              <span class="rate">{decided > 0 ? formatPercent(move.blackWins / decided) : '–'}</span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if movesShown < next.length}
      <Button variant="quiet" size="small" onclick={() => (movesShown = Infinity)}>
        {words.allMoves(next.length)}
      </Button>
    {/if}
  {/if}
  <p class="small muted">{words.hint}</p>
  <GameLinks
    {hits}
    onmore={hits.length < Math.min(games, MAX_ROWS)
      ? () => (limit = Math.min(3 * limit, MAX_ROWS))
      : undefined}
  />
{/if}

<style>
  :is(th, td):not(:first-child) {
    text-align: end;
    white-space: nowrap;
  }
  td {
    padding: 0;
  }
  .bar {
    display: inline-flex;
    width: 3.5rem;
    height: 0.5rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-sm);
    background: var(--shell);
  }
  .bar span {
    background: var(--slate);
  }
  .rate {
    display: inline-block;
    width: 2.5rem;
  }
</style>
