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
    ArrowLeft: pausing(() => game.stepBy(-1)),
    ArrowRight: pausing(() => game.stepBy(1)),
    ArrowUp: pausing(() => (game.cursor = changeVariation(game.cursor, -1))),
    ArrowDown: pausing(() => (game.cursor = changeVariation(game.cursor, 1))),
    PageUp: pausing(() => game.stepBy(-PAGE)),
    PageDown: pausing(() => game.stepBy(PAGE)),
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

/** A notch of a mouse wheel turns more than this, and a touchpad gets there in several small events. */
const WHEEL_STEP_PIXELS = 40;

export function wheelStepper({ game, playback }: Desk): (event: WheelEvent) => void {
  let turned = 0;
  return (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    turned = Math.sign(turned) === Math.sign(event.deltaY) ? turned + event.deltaY : event.deltaY;
    if (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL && Math.abs(turned) < WHEEL_STEP_PIXELS) return;
    playback.isPlaying = false;
    game.stepBy(Math.sign(turned));
    turned = 0;
  };
}
