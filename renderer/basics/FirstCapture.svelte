<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { allChains } from '../../core/board/chain.ts';
  import { BLACK, WHITE } from '../../core/board/colour.ts';
  import { makeVertex, type Point } from '../../core/board/point.ts';
  import { isLegal, legalMoves } from '../../core/board/rules.ts';
  import { momentAfter } from '../../core/drill/task.ts';
  import { CROSSCUT, OPPONENTS, type Opponent } from '../../core/study/first-capture.ts';
  import { navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import Board from '../board/Board.svelte';
  import type { Mark } from '../board/marks.ts';
  import { CALM, pause } from '../drill/tempo.ts';
  import Verdict from '../drill/Verdict.svelte';
  import { voiceMove, type Message } from '../drill/wording.ts';
  import { m } from '../i18n/basics/index.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import { m as drill } from '../i18n/drill/index.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Switch from '../ui/Switch.svelte';

  const START = { position: CROSSCUT, toPlay: BLACK, targets: [] } as const;

  let moves = $state.raw<readonly Point[]>([]);
  let opponent = $state<Opponent>('gentle');
  let warnsOfAtari = $state(true);
  let isRefused = $state(false);

  const { position, toPlay, captured } = $derived(momentAfter(START, moves));
  const isOver = $derived(captured.length > 0 || legalMoves(position, toPlay).length === 0);
  const isWaiting = $derived(!isOver && toPlay === WHITE);
  const inAtari = $derived(
    warnsOfAtari && !isOver && !isWaiting
      ? allChains(position).find(({ colour, liberties }) => colour === BLACK && liberties.length === 1)
      : undefined,
  );
  const marks = $derived(
    (inAtari?.stones ?? []).map((point): Mark => ({ point, kind: 'ring', tone: 'bad' })),
  );
  const message = $derived.by((): Message | null => {
    if (isOver) {
      const end = toPlay === WHITE ? m.game.won : m.game.lost;
      const how = captured.length > 0 ? end.by(captured.length) : end.stuck;
      return { tone: toPlay === WHITE ? 'good' : 'bad', title: end.title, sentences: [how] };
    }
    if (isRefused) return { tone: 'warn', title: m.notThere, sentences: [m.game.noLiberty] };
    if (!inAtari) return null;
    return {
      tone: 'warn',
      title: m.game.atari,
      sentences: [m.game.inAtari(makeVertex(position, inAtari.stones[0]))],
    };
  });

  function turnTo(line: readonly Point[]): void {
    if (line.length > moves.length) voiceMove(START, line);
    [moves, isRefused] = [line, false];
  }

  async function onpoint(point: Point): Promise<void> {
    if (isOver || isWaiting || position.cells[point]) return;
    if (!isLegal(position, BLACK, point)) return void (isRefused = true);
    const line = [...moves, point];
    turnTo(line);
    const next = momentAfter(START, line);
    if (next.captured.length > 0) return;
    const asked = call('firstCapture.reply', { position: next.position, toPlay: WHITE, opponent });
    try {
      const [reply] = await Promise.all([asked, pause(CALM.reply)]);
      // The move may have been taken back meanwhile.
      if (moves === line && reply !== null) turnTo([...line, reply]);
    } catch (error) {
      if (moves === line) turnTo(line.slice(0, -1));
      throw error;
    }
  }
</script>

<BoardLayout>
  {#snippet board()}
    <Board
      {position}
      {marks}
      label={drill.board([])}
      lastMove={moves.at(-1)}
      extra={captured.map((point) => ({ point, colour: toPlay }))}
      faded={captured}
      ghost={isOver || isWaiting ? null : BLACK}
      {onpoint}
    />
  {/snippet}
  <h1>{m.game.title}</h1>
  <p>{m.game.rules}</p>
  <Verdict {message} prompt={isWaiting ? m.game.waiting : m.game.yourMove} isBusy={isWaiting} />
  <div class="controls">
    <Button
      icon={Undo}
      disabled={moves.length === 0}
      onclick={() => turnTo(moves.slice(0, toPlay === WHITE ? -1 : -2))}
    >
      {m.game.takeBack}
    </Button>
    <Button
      variant={isOver ? 'primary' : 'secondary'}
      icon={RotateCcw}
      disabled={moves.length === 0}
      onclick={() => turnTo([])}
    >
      {m.game.again}
    </Button>
  </div>
  <div class="foot stack">
    <Segmented
      label={m.game.opponent}
      bind:value={opponent}
      options={OPPONENTS.map((value) => ({ value, label: m.game.opponents[value] }))}
    />
    <Switch label={m.game.warn} bind:checked={warnsOfAtari} />
    <Button variant="quiet" onclick={() => navigate('train')}>{sets.toTrain}</Button>
  </div>
</BoardLayout>

<style>
  .controls {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .foot {
    margin-top: auto;
  }
</style>
