// Draws the pictures of docs/terrain.md from a sample game.
// Usage: npx tsx build/terrain/pictures.ts
import { writeFileSync } from 'node:fs';
import { positionAt, sizeOf } from '../../core/record/replay.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { makeTerrainSvg } from '../../core/terrain/svg.ts';
import { mapTerrain, type Preset } from '../../core/terrain/terrain.ts';
import SAMPLES from '../../db/library/samples.json' with { type: 'json' };

const PICTURES: readonly { name: string; move: number; preset: Preset }[] = [
  { name: 'opening', move: 16, preset: 'default' },
  { name: 'default', move: 90, preset: 'default' },
  { name: 'paper', move: 90, preset: 'paper' },
];

const [game] = parseSgf(SAMPLES.join('')).records.filter((root) => sizeOf(root).width === 19);
for (const { name, move, preset } of PICTURES) {
  const { position } = positionAt(game, move);
  const svg = makeTerrainSvg(position, mapTerrain(position, { preset }), {
    title: `The terrain at move ${move}`,
  });
  writeFileSync(new URL(`../../docs/images/terrain-${name}.svg`, import.meta.url), svg);
}
