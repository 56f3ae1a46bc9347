import { withNotes } from '../../core/katago/notes.ts';
import { forExport, makeSgf } from '../../core/record/sgf.ts';
import { TERRAIN_KINDS } from '../../core/terrain/kind.ts';
import { makeTerrainSvg } from '../../core/terrain/svg.ts';
import { settings } from '../app/settings.svelte.ts';
import { host } from '../host/host.ts';
import { m } from '../i18n/review/index.ts';
import type { Desk } from './desk.svelte.ts';
import type { OpenGame } from './game.svelte.ts';
import { view } from './view.svelte.ts';
import { titleOf } from './wording.ts';

/** Sharp in print, and on a dense screen. */
const PNG_SCALE = 2;

const nameOf = (game: OpenGame): string => titleOf(game.info) ?? m.untitled;

async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}

export async function savePicture({ game, scene }: Desk, format: 'svg' | 'png'): Promise<void> {
  const { position, terrain, step } = scene;
  if (!terrain) return;
  const title = `${nameOf(game)} - ${m.move.title(step.number)}`;
  const svg = makeTerrainSvg(position, terrain, {
    title,
    lastMove: step.move?.point,
    coordinates: settings.coordinates,
    hidden: view.showsTerrain ? view.hiddenKinds : TERRAIN_KINDS,
    legend: view.showsTerrain,
    names: m.terrain.kinds,
  });
  await host.save(`${title}.${format}`, format === 'svg' ? svg : await rasterise(svg));
}

export const saveRecord = ({ game, opinion }: Desk): Promise<boolean> =>
  host.save(`${nameOf(game)}.sgf`, makeSgf([forExport(withNotes(game.root, opinion.known))]));
