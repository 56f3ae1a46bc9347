<script lang="ts">
  import { makeVertex, PASS } from '../../core/board/point.ts';
  import type { GamePlace } from '../../core/study/views.ts';
  import { href } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { m } from '../i18n/drill/index.ts';
  import type { Showing } from './showing.svelte.ts';

  const { showing, problem, origin }: { showing: Showing; problem: string; origin: GamePlace } = $props();

  const finding = live(() => call('findings.origin', { problem }));
  // A ladder or a self-atari has no answers: it is posed for the other side, with the game's move on the board.
  const played = $derived(finding.value?.answers.length ? showing.turn(finding.value.played) : null);
</script>

<p class="small">
  {#if played !== null && showing.isRevealed}
    {played === PASS ? m.game.passed : m.game.played(makeVertex(showing.task.position, played))}
  {/if}
  <a href={href('review', { ...origin })}>{m.game.link(origin.move + 1)}</a>
</p>
