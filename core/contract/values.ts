import * as v from 'valibot';
import { BLACK, EMPTY, WHITE } from '../board/colour.ts';
import { MAX_SIDE, MIN_SIDE, PASS } from '../board/point.ts';
import { SYMMETRIES } from '../board/symmetry.ts';
import { PROBLEM_CATEGORIES } from '../problem/problem.ts';
import { integer, list, text } from '../schema.ts';

export { integer, list, text };

const MAX_POINTS = MAX_SIDE * MAX_SIDE;

export const nothing = v.optional(v.null());
export const colour = v.picklist([BLACK, WHITE]);
export const point = integer(0, MAX_POINTS - 1);
export const pointOrPass = integer(PASS, MAX_POINTS - 1);
export const points = list(point, MAX_POINTS);
export const category = v.picklist(PROBLEM_CATEGORIES);
export const orientation = v.object({ symmetry: v.picklist(SYMMETRIES), swapColours: v.boolean() });
export const gameId = integer(1);
export const problemIdSchema = text(64);

export const position = v.pipe(
  v.object({
    width: integer(MIN_SIDE, MAX_SIDE),
    height: integer(MIN_SIDE, MAX_SIDE),
    cells: list(v.picklist([BLACK, WHITE, EMPTY]), MAX_POINTS),
    ko: v.nullable(v.object({ colour, point })),
  }),
  v.check(({ width, height, cells }) => cells.length === width * height, 'Expected one cell for each point'),
);

const enclosure = v.object({
  area: points,
  attackersGround: points,
  defendersGround: points,
  cutters: points,
  isRace: v.boolean(),
  need: integer(0, MAX_POINTS),
});
export const question = v.object({
  position,
  toPlay: colour,
  targets: points,
  enclosure: v.optional(enclosure),
});

/** Stands for a file or a folder that the user chose. The page never sends a path. */
export const fileHandle = v.object({ id: text(64), name: text(4096) });
export type FileHandle = v.InferOutput<typeof fileHandle>;
