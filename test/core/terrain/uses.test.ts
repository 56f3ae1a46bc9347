import { describe, expect, it } from 'vitest';
import { BLACK, WHITE, type Colour } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { distance, lineOf, neighbours, PASS } from '../../../core/board/point.ts';
import { emptyPosition } from '../../../core/board/position.ts';
import { positionAt } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { bigPoints, reinforcement } from '../../../core/terrain/advice.ts';
import { intentOf } from '../../../core/terrain/intent.ts';
import type { TerrainKind } from '../../../core/terrain/kind.ts';
import { mapTerrain } from '../../../core/terrain/terrain.ts';
import { FINISHED } from './boards.ts';

const record = (sgf: string) => parseSgf(sgf).records[0];
const finished = parseDiagram(FINISHED);

describe('intent', () => {
  const { position } = parseDiagram('. . . . . \n . . . . . \n . . X . X \n . . . . . \n . . X . X', {
    width: 19,
    height: 19,
  });
  const terrain = mapTerrain(position, { preset: 'paper' });

  it.each<[TerrainKind, Colour, string, number | null]>([
    ['blackTerritory', WHITE, 'invade', 0],
    ['blackSea', WHITE, 'attackBase', 0],
    ['blackAirspace', WHITE, 'sealIn', 0],
    ['blackTerritory', BLACK, 'reinforce', 0],
    ['blackSea', BLACK, 'secure', 0],
    ['blackAirspace', BLACK, 'expand', 0],
    ['publicSea', BLACK, 'bigPoint', null],
    ['publicAirspace', WHITE, 'bigPoint', null],
  ])('in %s, by %i, is to %s', (kind, colour, aim, group) => {
    expect(intentOf(terrain, { colour, point: terrain.kinds.indexOf(kind) })).toEqual({ aim, kind, group });
  });

  it('calls a move on public ground no big point if it touches a stone', () => {
    const point = terrain.kinds.indexOf('publicAirspace');
    const kinds = terrain.kinds.with(neighbours(terrain, point)[0], null);
    expect(intentOf({ ...terrain, kinds }, { colour: WHITE, point }).aim).toBe('contest');
  });

  it('calls an endgame move an endgame move, and a pass a pass', () => {
    const end = mapTerrain(finished.position);
    expect(intentOf(end, { colour: BLACK, point: finished.labels.d[0] }).aim).toBe('endgame');
    expect(intentOf(end, { colour: BLACK, point: PASS }).aim).toBe('pass');
  });
});

describe('advice', () => {
  it('puts the empty corner first among the big points, and keeps them apart and in public terrain', () => {
    const { position } = positionAt(record('(;SZ[19];B[pd];W[dp];B[pp])'));
    const points = bigPoints(position, WHITE).map(({ point }) => point);
    const { kinds } = mapTerrain(position);
    expect(distance(position, points[0], 3 * 19 + 3)).toBeLessThanOrEqual(2);
    expect(points).toHaveLength(5);
    for (const point of points) {
      expect(kinds[point]).toMatch(/^public/);
      expect(lineOf(position, point)).toBeGreaterThanOrEqual(3);
      expect(points.filter((other) => distance(position, point, other) < 5)).toEqual([point]);
    }
  });

  it('has no big point and no reinforcement to offer in a finished game', () => {
    expect(bigPoints(finished.position, BLACK)).toEqual([]);
    expect(reinforcement(finished.position, BLACK)).toBeNull();
    expect(reinforcement(emptyPosition(finished.position), BLACK)).toBeNull();
  });

  it('reinforces the group that lacks a base', () => {
    const { position } = positionAt(record('(;SZ[19]AB[pd][qf][nc][jq][jp]AW[dp][fq][pp][oq][dd])'));
    const best = reinforcement(position, BLACK);
    expect(mapTerrain(position).groups[best!.group].stones).toEqual([15 * 19 + 9, 16 * 19 + 9]);
    expect(best!.gain).toBeGreaterThan(0);
  });
});
