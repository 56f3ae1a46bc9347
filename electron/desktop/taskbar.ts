import type { Notice } from '../../core/contract/messages.ts';

/** Electron's values for no bar, and for a bar of unknown length. */
const NO_BAR = -1;
const INDETERMINATE = 2;

/** Turns the notices of lasting jobs into one bar on the taskbar or the dock. */
export function taskbarProgress(show: (value: number) => void): (notice: Notice) => void {
  const shares = new Map<string, number>();
  return (notice) => {
    if (notice.type === 'started') shares.set(notice.id, INDETERMINATE);
    else if (notice.type === 'done') shares.delete(notice.id);
    else if (notice.type === 'progress') {
      const { done, total } = notice.progress;
      shares.set(notice.id, total ? Math.min(done / total, 1) : INDETERMINATE);
    } else return;
    show(shares.size > 0 ? Math.min(...shares.values()) : NO_BAR);
  };
}
