import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import { gridOf } from '../grid.ts';
import { findFacts } from './facts.ts';
import { LIFE_TABLES } from './life.ts';
import { POINT_TABLES } from './points.ts';
import { weigh, type Round } from './rounds.ts';
import { makeScene, type Belief } from './scene.ts';
import { slotCount, type Table } from './terms.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** Weights by table. A string holds one row of a table, which keeps the file small enough to read. */
export type StoredTables = Readonly<Record<string, readonly string[]>>;

export interface StoredRound {
  readonly life: StoredTables;
  readonly points: StoredTables;
}

function unpack(tables: readonly Table[], stored: StoredTables): Int16Array {
  const weights = tables.flatMap((table) => {
    const values = (stored[table.name] ?? []).flatMap((row) => row.split(' ').map(Number));
    if (values.length !== slotCount(table)) throw new Error(`The table "${table.name}" must be fitted again`);
    return values;
  });
  return Int16Array.from(weights);
}

let rounds: Round[] | undefined;

/** Who owns what, by the fitted weights. `fates` says of each overruled stone whether it is dead. */
export function believe(
  board: Pick<Position, 'width' | 'height' | 'cells'>,
  fates: ReadonlyMap<Point, boolean> = new Map(),
): Belief {
  const scene = makeScene(gridOf(board), board.cells);
  rounds ??= (WEIGHTS as readonly StoredRound[]).map(({ life, points }) => ({
    life: unpack(LIFE_TABLES, life),
    points: unpack(POINT_TABLES, points),
  }));
  return weigh(scene, findFacts(scene, fates), rounds);
}
