<script lang="ts">
  import FileQuestionMark from '@lucide/svelte/icons/file-question-mark';
  import { Fault } from '../../core/fault.ts';
  import { cursorAt } from '../../core/record/cursor.ts';
  import { newGame } from '../../core/record/info-edit.ts';
  import { DEFAULT_SIZE } from '../../core/record/replay.ts';
  import { parseSgf } from '../../core/record/sgf.ts';
  import { navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { cursorFrom } from './address.ts';
  import Desk from './Desk.svelte';
  import { OpenGame } from './game.svelte.ts';
  import { keepView } from './view.svelte.ts';

  const { params }: { params: Params } = $props();

  keepView();

  function startGame(): OpenGame {
    const now = new Date();
    const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
    return new OpenGame(
      cursorAt([newGame(DEFAULT_SIZE, 0, { DT: [today.toISOString().slice(0, 10)] })]),
      null,
    );
  }

  async function open(address: Params): Promise<OpenGame> {
    const { game } = address;
    if (game === undefined) return startGame();
    if (!/^[1-9]\d{0,14}$/.test(game)) throw new Fault('library.noGame', 'There is no such game.');
    const id = Number(game);
    const [{ sgf, revision, source }, rulings] = await Promise.all([
      call('library.game', { id }),
      call('review.rulings', { game: id }),
    ]);
    const [root] = parseSgf(sgf).records;
    const opened = new OpenGame(cursorFrom(root, address), { id, revision, source, rulings });
    opened.isRecording = address.recording !== undefined;
    return opened;
  }
</script>

{#await open(params)}
  <Busy text={m.opening} centred />
{:then game}
  <Desk {game} {params} />
{:catch error}
  <h1 class="visually-hidden">{m.untitled}</h1>
  <Empty icon={FileQuestionMark} title={m.cannotOpen} text={describeFault(error, m.faults)}>
    <Button variant="primary" onclick={() => navigate('library')}>{m.toLibrary}</Button>
    <Button onclick={() => navigate('review', params)}>{common.retry}</Button>
  </Empty>
{/await}
