import type { Grid } from './grid.ts';
import { KIND_FACTS, type Kind } from './kind.ts';
import { SEA_LINE } from './partition.ts';

type Kinds = readonly (Kind | null)[];

/** A point that this many neighbours of one kind surround is a dent in that region. */
const DENT_NEIGHBOURS = 3;

function mayLieOn(kind: Kind, line: number): boolean {
  if (kind === 'publicAirspace') return line > SEA_LINE;
  return KIND_FACTS[kind].holding !== 'sea' || line <= SEA_LINE;
}

/** The kind that has more of a point's neighbours than any other, if it has `least` of them. */
function prevailingKind(grid: Grid, kinds: Kinds, point: number, least: number): Kind | null {
  let best: Kind | null = null;
  let most = least - 1;
  for (const next of grid.neighbours[point]) {
    const kind = kinds[next];
    if (kind === null || kind === 'undecided' || kind === best) continue;
    let count = 0;
    for (const other of grid.neighbours[point]) if (kinds[other] === kind) count++;
    if (count >= most) best = count > most ? kind : null;
    most = Math.max(most, count);
  }
  return best && mayLieOn(best, grid.lines[point]) ? best : null;
}

/** The paper's last step: undecided points join the region beside them, and then dents are filled. */
export function correct(grid: Grid, kinds: Kinds): Kinds {
  const joined = kinds.map((kind, point) =>
    kind === 'undecided' ? (prevailingKind(grid, kinds, point, 1) ?? kind) : kind,
  );
  return joined.map((kind, point) => kind && (prevailingKind(grid, joined, point, DENT_NEIGHBOURS) ?? kind));
}
