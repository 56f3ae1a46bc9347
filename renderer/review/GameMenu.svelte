<script lang="ts">
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import Download from '@lucide/svelte/icons/download';
  import Eye from '@lucide/svelte/icons/eye';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Image from '@lucide/svelte/icons/image';
  import Info from '@lucide/svelte/icons/info';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { PASS } from '../../core/board/point.ts';
  import { questionNode } from '../../core/problem/sgf/question.ts';
  import { makeSgf, parseSgf } from '../../core/record/sgf.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { reportFault } from '../app/report.ts';
  import { navigate } from '../app/route.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/review/index.ts';
  import Menu from '../ui/Menu.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import type { Action } from '../ui/types.ts';
  import type { Desk } from './desk.svelte.ts';
  import { savePicture, saveRecord } from './export.ts';
  import { view } from './view.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { game } = $derived(desk);
  const hasMap = $derived(desk.scene.terrain !== null);
  const canPromote = $derived(!game.cursor.trial && !game.isOnMainLine);

  const reporting = (work: () => Promise<unknown>) => (): void =>
    void work().catch((error: unknown) => reportFault(error, m.faults));

  function makeProblem(): void {
    const { position, step } = desk.scene;
    const { answer } = desk.inquiry;
    const targets = answer?.kind === 'status' ? [answer.stone] : (desk.mistake?.stones ?? []);
    navigate('editor', { sgf: makeSgf([questionNode({ position, toPlay: step.toPlay, targets })]) });
  }

  async function revert(): Promise<void> {
    if (game.id === null || game.source === null) return;
    const { sgf } = await call('library.original', { id: game.id });
    const edited = game.root;
    game.replace(parseSgf(sgf).records[0]);
    const undo = (): void => {
      if (game.root !== edited) game.replace(edited);
    };
    toast(m.menu.reverted(game.source), { action: { label: common.undo, onselect: undo } });
  }

  const viewItems: Action[] = $derived([
    {
      label: m.terrain.title,
      checked: view.showsTerrain,
      onselect: () => (view.showsTerrain = !view.showsTerrain),
    },
    {
      label: m.menu.numbers,
      checked: view.showsNumbers,
      onselect: () => (view.showsNumbers = !view.showsNumbers),
    },
    {
      label: m.menu.coordinates,
      checked: settings.coordinates,
      onselect: () => changeSettings({ coordinates: !settings.coordinates }),
    },
    {
      label: m.menu.paper,
      checked: view.preset === 'paper',
      onselect: () => (view.preset = view.preset === 'paper' ? 'default' : 'paper'),
    },
  ]);

  const items: (Action | null)[] = $derived([
    { label: m.menu.problem, icon: Puzzle, onselect: makeProblem },
    { label: m.menu.info, icon: Info, onselect: () => (desk.isEditingInfo = true) },
    null,
    { label: m.menu.pass, icon: SkipForward, onselect: () => desk.play(PASS) },
    { label: m.menu.promote, icon: ArrowUpToLine, disabled: !canPromote, onselect: () => game.promote() },
    { label: m.menu.remove, icon: Trash2, disabled: !desk.canRemove, onselect: () => desk.remove() },
    { label: m.menu.revert, icon: RotateCcw, disabled: game.source === null, onselect: reporting(revert) },
    ...desk.mistakes.dismissed.map((mistake) => ({
      label: m.mistakes.bringBack(m.mistakes.names[mistake.kind], mistake.move),
      icon: Undo2,
      onselect: reporting(() => desk.mistakes.bringBack(mistake)),
    })),
    null,
    {
      label: m.menu.png,
      icon: Image,
      disabled: !hasMap,
      onselect: reporting(() => savePicture(desk, 'png')),
    },
    {
      label: m.menu.svg,
      icon: Image,
      disabled: !hasMap,
      onselect: reporting(() => savePicture(desk, 'svg')),
    },
    { label: m.menu.sgf, icon: Download, onselect: reporting(() => saveRecord(desk)) },
    null,
    { label: m.newGame, icon: FilePlus, onselect: () => navigate('review') },
  ]);
</script>

<Menu label={m.menu.view} icon={Eye} size="small" items={viewItems} />
<Menu label={m.menu.label} size="small" {items} />
