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
