import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agreement, readSamples } from '../../../build/terrain/samples.ts';
import { BLACK, EMPTY, WHITE } from '../../../core/board/colour.ts';
import { parseDiagram } from '../../../core/board/diagram.ts';
import { allPoints, lineOf } from '../../../core/board/point.ts';
import { emptyPosition, withCells, type Position } from '../../../core/board/position.ts';
import { ORIENTATIONS, orientPosition, turnPoint, type Orientation } from '../../../core/board/symmetry.ts';
import { handicapPoints } from '../../../core/record/handicap.ts';
import { firmOwnerOf, KIND_FACTS, ownerOf } from '../../../core/terrain/kind.ts';
import { gridOf } from '../../../core/terrain/grid.ts';
import { CAUGHT, makeScene, THREATENED } from '../../../core/terrain/model/scene.ts';
import { readTactics } from '../../../core/terrain/model/tactics.ts';
import { makeMap, mapTerrain, NO_GROUP, type TerrainOptions } from '../../../core/terrain/terrain.ts';
import { hasShared, needsShared, shared } from '../../support/shared.ts';
import { FINISHED, mapOf, positions, rows } from './boards.ts';

const FULL_SIZE = { width: 19, height: 19 };

function expectSymmetric(position: Position, orientation: Orientation, options: TerrainOptions) {
  const turned = mapTerrain(orientPosition(position, orientation), options).kinds;
  const { kinds } = mapTerrain(position, options);
  const facts = (kind: (typeof kinds)[number], sign: number) =>
    kind && `${sign * ownerOf(kind) || 0} ${KIND_FACTS[kind].holding}`;
  const sign = orientation.swapColours ? -1 : 1;
  expect(
    kinds.map((_, point) => facts(turned[turnPoint(position, point, orientation.symmetry)], sign)),
  ).toEqual(kinds.map((kind) => facts(kind, 1)));
}

describe.each<TerrainOptions>([{}, { preset: 'paper' }, { preset: 'paper', corrections: true }])(
  '%o',
  (options) => {
    it('is the same in every orientation and colour', () =>
      fc.assert(
        fc.property(positions, fc.constantFrom(...ORIENTATIONS), (position, orientation) =>
          expectSymmetric(position, orientation, options),
        ),
        { numRuns: 40 },
      ));

    it('gives each point one kind, on its proper lines, and each held point a living group of its owner', () =>
      fc.assert(
        fc.property(positions, (position) => {
          const { kinds, groups, holderOf, dead, counts } = mapTerrain(position, options);
          const faults = kinds.filter((kind, point) => {
            const holder = groups[holderOf[point]];
            if (!kind) return holder.isDead || !holder.stones.includes(point);
            if (position.cells[point] !== EMPTY && !dead.includes(point)) return true;
            if (KIND_FACTS[kind].holding === 'sea' && lineOf(position, point) > 3) return true;
            if (kind === 'publicAirspace' && lineOf(position, point) <= 3) return true;
            return ownerOf(kind)
              ? holder.isDead || holder.colour !== ownerOf(kind)
              : holderOf[point] !== NO_GROUP;
          });
          expect(faults).toEqual([]);
          expect(Object.values(counts).reduce((a, b) => a + b)).toBe(kinds.filter(Boolean).length);
        }),
        { numRuns: 50 },
      ));

    it('leaves an empty board public', () => {
      const { counts, groups } = mapTerrain(emptyPosition(FULL_SIZE), options);
      expect([counts.publicAirspace, counts.publicSea, groups.length]).toEqual([169, 192, 0]);
    });

    it('finds no terrain on a full board', () => {
      expect(mapOf('X X \n X X', options)).toEqual(['XX', 'XX']);
      expect(mapOf('X X O \n X O O', options)).toEqual(['XXO', 'XOO']);
    });

    it.each([9, 13, 19])(
      'gives a handicap on %i lines to Black, but not the whole board for sure',
      (side) => {
        const size = { width: side, height: side };
        const { kinds, dead } = mapTerrain(
          withCells(emptyPosition(size), handicapPoints(size, 4, 'lower right'), BLACK),
          options,
        );
        expect(dead).toEqual([]);
        expect(new Set(kinds.map(ownerOf))).toContain(BLACK);
        expect(new Set(kinds.map(ownerOf))).not.toContain(WHITE);
        if (side > 9) expect(kinds.filter(firmOwnerOf).length).toBeLessThan((side * side) / 3);
      },
    );

    it('splits a rectangle between two walls', () => {
      const map = mapOf('. . . X O . . \n'.repeat(12), options);
      expect(new Set(map)).toEqual(new Set(['SSSXOss']));
    });

    it('lets the user declare a group dead, and alive again', () => {
      const { position } = parseDiagram(FINISHED);
      const wall = position.cells.indexOf(BLACK);
      const marked = [{ point: wall, colour: BLACK, isDead: true } as const];
      const terrain = mapTerrain(position, { ...options, overrides: marked });
      expect(terrain.dead).toContain(wall);
      expect(terrain.groups[terrain.groupOf[wall]]).toMatchObject({ colour: BLACK, isDead: true });
      expect(
        mapTerrain(position, { ...options, overrides: [...marked, { ...marked[0], isDead: false }] }).dead,
      ).not.toContain(wall);
    });

    it('ignores a mark whose stone is gone or of the other colour', () => {
      const { position } = parseDiagram(FINISHED);
      const overrides = [0, position.cells.indexOf(BLACK), 9999].map(
        (point) => ({ point, colour: WHITE, isDead: true }) as const,
      );
      expect(mapTerrain(position, { ...options, overrides })).toEqual(mapTerrain(position, options));
    });
  },
);

describe('the default preset', () => {
  it('maps a finished game as the players would count it', () => {
    expect(mapOf(FINISHED).map((row) => row.replace(/T/g, 'S').replace(/t/g, 's'))).toEqual(
      rows(`
        SSSXOssss
        SSSXOssss
        SSSXOssss
        SSSXOOsss
        SSSX.Osss
        SSSXXOsss
        SSSSXOsss
        SSSSXOsss
        SSSSXOsss`),
    );
  });

  /** The top left corner, inside a wide black wall, with White alive on the far side. */
  function cornerOf(corner: string) {
    const size = { width: 13, height: 13 };
    const { position, marked } = parseDiagram(corner, size);
    const row = (y: number) => allPoints(size).slice(13 * y, 13 * y + 13);
    return { position: withCells(withCells(position, row(7), BLACK), row(8), WHITE), marked };
  }

  it.each([
    ['two eyes', false, '. O . O X \n @ O O O X \n X X X X X'],
    ['a straight four', false, '. . . . O X \n @ O O O O X \n X X X X X X'],
    ['one eye', true, '. . O . X \n @ O O . X \n X X X X X'],
    ['an eye and a false eye', true, '. O . O X . \n @ O O X X . \n X X X X . .'],
    ['a square four', true, '. . O X \n . . O X \n @ O O X \n X X X X'],
    ['a straight three with a stone in its middle', true, '. X . O X \n @ O O O X \n X X X X X'],
  ])('judges an enclosed group with %s', (_, isDead, corner) => {
    const { position, marked } = cornerOf(corner);
    for (const orientation of [ORIENTATIONS[0], ORIENTATIONS[13]]) {
      const stone = turnPoint(position, marked[0], orientation.symmetry);
      expect(mapTerrain(orientPosition(position, orientation)).dead.includes(stone)).toBe(isDead);
    }
  });

  it('reads a ladder across the board, and sees its breaker', () => {
    const { position, marked } = parseDiagram(
      `${'. . . . . .\n'.repeat(2)} . . . X . . \n . . X @ X . \n . . X . . .`,
      FULL_SIZE,
    );
    const beyond = allPoints(FULL_SIZE).filter((point) => point >= 12 * 19 && point < 13 * 19);
    expect(mapTerrain(position).dead).toEqual(marked);
    const tactics = (each: Position) => {
      const scene = makeScene(gridOf(each), each.cells);
      return readTactics(scene)[scene.chainOf[marked[0]]];
    };
    expect([position, withCells(position, beyond, WHITE)].map(tactics)).toEqual([CAUGHT, THREATENED]);
  });

  it('keeps a stone that the user says is alive', () => {
    const { position, marked } = parseDiagram(FINISHED);
    const overrides = [{ point: marked[0], colour: WHITE, isDead: false } as const];
    expect(makeMap(mapTerrain(position, { overrides }))[2][1]).toBe('O');
  });

  describe.skipIf(!hasShared)(needsShared('on professional games that it was not fitted to'), () => {
    const heldOut = () =>
      readSamples(shared('terrain', 'ownership.jsonl')).filter(({ isHeldOut }) => isHeldOut);

    it('agrees with KataGo', () => {
      const samples = heldOut();
      const maps = samples.map(({ position }) => mapTerrain(position).kinds);
      const wide = agreement(samples, 'wide', (sample, point) => ownerOf(maps[sample][point]));
      expect(
        agreement(samples, 'firm', (sample, point) => firmOwnerOf(maps[sample][point])).f1,
      ).toBeGreaterThan(0.87);
      expect(wide.f1).toBeGreaterThan(0.87);
      expect(wide.opposite).toBeLessThan(0.012);
    });

    it('is the same in every orientation and colour', () => {
      heldOut()
        .slice(0, 45)
        .forEach(({ position }, i) => expectSymmetric(position, ORIENTATIONS[1 + (i % 15)], {}));
    });
  });
});
