import { PASS } from '../../core/board/point.ts';
import { changeVariation } from '../../core/record/cursor.ts';
import type { KeyMap } from '../app/keys.ts';
import type { Desk } from './desk.svelte.ts';
import { view } from './view.svelte.ts';

const PAGE = 10;

export function reviewKeys(desk: Desk): KeyMap {
  const { game, playback } = desk;
  const pausing = (act: () => unknown) => (): void => {
    playback.isPlaying = false;
    act();
  };
  return {
    ArrowLeft: () => desk.stepBy(-1),
    ArrowRight: () => desk.stepBy(1),
    ArrowUp: pausing(() => (game.cursor = changeVariation(game.cursor, -1))),
    ArrowDown: pausing(() => (game.cursor = changeVariation(game.cursor, 1))),
    PageUp: () => desk.stepBy(-PAGE),
    PageDown: () => desk.stepBy(PAGE),
    Home: pausing(() => game.go(0)),
    End: pausing(() => game.go(Infinity)),
    Space: () => playback.toggle(),
    Escape: () => desk.escape(),
    Delete: pausing(() => desk.remove()),
    t: () => void (view.showsTerrain = !view.showsTerrain),
    n: () => void (view.showsNumbers = !view.showsNumbers),
    '[': pausing(() => desk.misses.showNext(-1)),
    ']': pausing(() => desk.misses.showNext(1)),
    k: () => game.keep(),
    p: pausing(() => desk.play(PASS)),
    'Mod+z': pausing(() => game.undo()),
    'Mod+Shift+z': pausing(() => game.redo()),
    'Mod+y': pausing(() => game.redo()),
  };
}
