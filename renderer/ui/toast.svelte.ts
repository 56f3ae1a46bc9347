import type { Action, Tone } from './types.ts';

export interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: Action;
}

export interface Toast extends ToastOptions {
  readonly text: string;
}

/** More than this would cover the screen, so the oldest gives way. */
const MAX_TOASTS = 3;

let shown = $state.raw<readonly Toast[]>([]);

export const toasts = (): readonly Toast[] => shown;

/** Shows a passing message, which screen readers speak. */
export function toast(text: string, options: ToastOptions = {}): void {
  shown = [...shown.filter((other) => other.text !== text), { text, ...options }].slice(-MAX_TOASTS);
}

export function dismissToast(dismissed: Toast): void {
  shown = shown.filter((other) => other !== dismissed);
}

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** The room that is left between a toast and the control below it. */
const GAP_PX = 8;

/** How far up to move a box, within the window, to cover the fewest controls. The least lift wins a tie. */
export function clearestLift(box: Box, controls: readonly Box[]): number {
  const inColumn = controls.filter(({ left, right }) => right > box.left && left < box.right);
  const covered = (lift: number): number =>
    inColumn.filter(({ top, bottom }) => bottom > box.top - lift && top < box.bottom - lift).length;
  return inColumn
    .map(({ top }) => box.bottom - top + GAP_PX)
    .filter((lift) => lift > 0 && lift <= box.top)
    .sort((a, b) => a - b)
    .reduce((best, lift) => (covered(lift) < covered(best) ? lift : best), 0);
}
