import { PRELOAD_FILE } from '../dist.ts';
import type { Place } from './memory.ts';

const DEFAULT_SIZE = { width: 1280, height: 840 };
const MIN_SIZE = { minWidth: 720, minHeight: 480 };
/** The page's own `--paper`, so that nothing flashes before it is drawn. */
const PAPER = { light: '#f6f2e9', dark: '#1c1a17' };

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

/** The remembered bounds, moved and shrunk to fit a screen that may have changed or gone since. */
export function fitBounds(place: Place | null, area: Electron.Rectangle): Electron.Rectangle {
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

export const windowOptions = (
  bounds: Electron.Rectangle,
  isDark: boolean,
): Electron.BrowserWindowConstructorOptions => ({
  ...bounds,
  ...MIN_SIZE,
  title: 'Sakiyomi',
  show: false,
  backgroundColor: isDark ? PAPER.dark : PAPER.light,
  webPreferences: {
    preload: PRELOAD_FILE,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spellcheck: false,
  },
});
