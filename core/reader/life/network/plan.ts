import { BESIDE, CONTACT, ENEMY, ENEMY_LIBERTY, OWN, OWN_LIBERTY, PART, SPOTS, WHOLE } from './graph.ts';

export const MULTIPLY = 0;
export const SPREAD = 1;
export const RECTIFY = 2;

/** One step of the network's work. A table has a row for each thing of one kind, and starts as zeros. */
export interface Step {
  readonly does: typeof MULTIPLY | typeof SPREAD | typeof RECTIFY;
  readonly to: number;
  readonly from: number;
  /** The matrix that it multiplies by, or the kind of link that it adds rows along. */
  readonly by: number;
  /** Along a link: which end receives, 0 or 1. */
  readonly end: number;
}

/** A thing hears from those that it is linked to: of this kind, along this kind of link, at this end of it. */
type Source = readonly [kind: number, link: number, end: number];

const AT_SPOT: readonly Source[] = [
  [SPOTS, BESIDE, 0],
  [OWN, OWN_LIBERTY, 1],
  [ENEMY, ENEMY_LIBERTY, 1],
  [WHOLE, PART, 1],
];
const OWN_LIBERTIES: Source = [SPOTS, OWN_LIBERTY, 0];
const ENEMY_LIBERTIES: Source = [SPOTS, ENEMY_LIBERTY, 0];
const all = (kind: number): Source => [kind, PART, 0];

/** In turn, each of these kinds forms a new view of itself, from its last one and what it hears. */
const LAYERS: readonly (readonly [kind: number, ...sources: Source[]])[] = [
  [OWN, OWN_LIBERTIES],
  [ENEMY, ENEMY_LIBERTIES],
  [SPOTS, ...AT_SPOT],
  [OWN, OWN_LIBERTIES, [ENEMY, CONTACT, 0]],
  [ENEMY, ENEMY_LIBERTIES, [OWN, CONTACT, 1]],
  [WHOLE, all(SPOTS), all(OWN), all(ENEMY)],
  [SPOTS, ...AT_SPOT],
  [WHOLE, all(SPOTS)],
  [WHOLE],
];

/** The kind of each table. The first four are the sums of each thing's features. */
export const TABLES = [SPOTS, OWN, ENEMY, WHOLE];
/** By kind: the table that holds its last view. */
export const VIEWS = [...TABLES];
/** For each matrix, where its input comes from. Null for a thing's own last view. */
export const MATRICES: (Source | null)[] = [];
export const STEPS: Step[] = [];

const newTable = (kind: number): number => TABLES.push(kind) - 1;
const add = (does: Step['does'], to: number, from = to, by = 0, end = 0): number =>
  STEPS.push({ does, to, from, by, end });

for (const table of VIEWS) add(RECTIFY, table);
for (const [kind, ...sources] of LAYERS) {
  const view = newTable(kind);
  add(MULTIPLY, view, VIEWS[kind], MATRICES.push(null) - 1);
  for (const source of sources) {
    const [other, link, end] = source;
    const matrix = MATRICES.push(source) - 1;
    // Spots far outnumber the rest, so the multiplying is done at the other end of a link.
    const between = newTable(kind === SPOTS ? other : kind);
    if (kind === SPOTS) add(MULTIPLY, between, VIEWS[other], matrix);
    add(SPREAD, kind === SPOTS ? view : between, kind === SPOTS ? between : VIEWS[other], link, end);
    if (kind !== SPOTS) add(MULTIPLY, view, between, matrix);
  }
  add(RECTIFY, (VIEWS[kind] = view));
}
