import type { Kind } from '../../core/terrain/kind.ts';
import type { Preset } from '../../core/terrain/terrain.ts';

interface View {
  showsTerrain: boolean;
  hiddenKinds: readonly Kind[];
  showsNumbers: boolean;
  preset: Preset;
  /** Moves a second. */
  speed: number;
}

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** How games are shown. It lasts from one game to the next. */
export const view: View = $state({
  showsTerrain: true,
  hiddenKinds: [],
  showsNumbers: false,
  preset: 'default',
  speed: 1,
});
