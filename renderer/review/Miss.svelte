<script lang="ts">
  import { reportFault } from '../app/report.ts';
  import { navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import type { Desk } from './desk.svelte.ts';
  import { alternating } from './inquiry.svelte.ts';
  import type { PlacedMiss } from './misses.svelte.ts';
  import { nameOfPoint, sidesOf } from './wording.ts';

  const { desk, miss }: { desk: Desk; miss: PlacedMiss } = $props();
  const { game } = $derived(desk);
  // Where no move is given as the right one, the answer is the opponent's.
  const [played, answer] = $derived(
    [miss.played, ...miss.answers, ...miss.line.slice(1, 2)].map((point) => nameOfPoint(game.size, point)),
  );

  async function dismiss(problem: string, isDismissed: boolean): Promise<void> {
    try {
      await call('findings.dismiss', { problem, isDismissed });
      if (isDismissed)
        toast(m.misses.dismissed, {
          action: { label: common.undo, onselect: () => dismiss(problem, false) },
        });
    } catch (error) {
      reportFault(error);
    }
  }
</script>

<Notice tone="warn" title={m.misses.names[miss.kind]}>
  {miss.proved ? m.misses.sentences[miss.kind]?.(sidesOf(miss.colour), played, answer) : ''}
  {m.misses.stake(Math.round(miss.stake))}
  {#snippet actions()}
    <Button size="small" onclick={() => game.tryLine(alternating(miss.colour, miss.line))}>
      {m.fate.playOut}
    </Button>
    {#if miss.isDrill}<Button
        size="small"
        onclick={() => navigate('drill', { set: 'one', problem: miss.problem })}
      >
        {m.misses.drill}
      </Button>{/if}
    <Button size="small" variant="quiet" onclick={() => dismiss(miss.problem, true)}>
      {m.misses.dismiss}
    </Button>
  {/snippet}
</Notice>
