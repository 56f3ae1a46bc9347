import { join } from 'node:path';
import * as v from 'valibot';
import type { Notice } from '../../core/contract/messages.ts';
import { appendToLog, readJsonObject, updateJsonObject } from '../backend/data-folder.ts';
import { PRELOAD_FILE } from '../dist.ts';

const DEFAULT_SIZE = { width: 1280, height: 840 };
const MIN_SIZE = { minWidth: 720, minHeight: 480 };
/** The page's own `--paper`, so that nothing flashes before it is drawn. */
const PAPER = { light: '#f6f2e9', dark: '#1c1a17' };

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The remembered bounds, moved and shrunk to fit a screen that may have changed or gone since. */
export function fitBounds(place: WindowPlace | null, area: Electron.Rectangle): Electron.Rectangle {
  const width = Math.min((place ?? DEFAULT_SIZE).width, area.width);
  const height = Math.min((place ?? DEFAULT_SIZE).height, area.height);
  const spare = { x: area.width - width, y: area.height - height };
  return {
    x: place ? clamp(place.x, area.x, area.x + spare.x) : area.x + Math.round(spare.x / 2),
    y: place ? clamp(place.y, area.y, area.y + spare.y) : area.y + Math.round(spare.y / 2),
    width,
    height,
  };
}

/** The window shows at once, in the page's colour: on Wayland a hidden one may never be `ready-to-show`. */
export const windowOptions = (
  bounds: Electron.Rectangle,
  isDark: boolean,
): Electron.BrowserWindowConstructorOptions => ({
  ...bounds,
  ...MIN_SIZE,
  title: 'Sakiyomi',
  backgroundColor: isDark ? PAPER.dark : PAPER.light,
  webPreferences: {
    preload: PRELOAD_FILE,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  },
});

const MAX_RECENT_FILES = 10;

const whole = v.pipe(v.number(), v.integer());
const placeSchema = v.object({ x: whole, y: whole, width: whole, height: whole, isMaximized: v.boolean() });
export type WindowPlace = v.InferOutput<typeof placeSchema>;

/** What the desktop shell remembers between runs. Failing to remember is never worth stopping for. */
export class ShellMemory {
  readonly #folder: string;
  readonly #file: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, 'desktop.json');
  }

  get place(): WindowPlace | null {
    return v.parse(v.fallback(v.nullable(placeSchema), null), readJsonObject(this.#file)?.place);
  }

  /** The latest first. */
  get recentFiles(): string[] {
    return v.parse(v.fallback(v.array(v.string()), []), readJsonObject(this.#file)?.recentFiles);
  }

  remember(changes: { place?: WindowPlace; recentFiles?: readonly string[] }): void {
    try {
      updateJsonObject(this.#file, changes);
    } catch (error) {
      appendToLog(this.#folder, error);
    }
  }

  addRecentFiles(paths: readonly string[]): void {
    this.remember({ recentFiles: [...new Set([...paths, ...this.recentFiles])].slice(0, MAX_RECENT_FILES) });
  }
}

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
