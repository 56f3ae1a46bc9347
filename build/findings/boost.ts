import { leafOf, type Forest, type Tree } from '../../core/findings/forest.ts';
import { seededRandom } from '../../core/random.ts';

/** Some signs, and the verdict that they should give, from 0 to 1. It counts for `weight` lessons. */
export interface Lesson {
  readonly signs: ArrayLike<number>;
  readonly verdict: number;
  readonly weight: number;
}

export interface Growth {
  readonly trees: number;
  readonly depth: number;
  /** The share of its best correction that each tree makes. */
  readonly rate: number;
  /** Draws each leaf towards nought, as if by lessons of this much curvature. */
  readonly caution: number;
}

/** A sign is split only at the limits of so many equal parts of the lessons. */
const BINS = 32;
/** Each tree sees this share of the lessons, and of the signs. */
const SEEN = { lessons: 0.7, signs: 0.4 };

function binned(lessons: readonly Lesson[], sign: number): { limits: number[]; bins: Uint8Array } {
  const values = Int32Array.from(lessons, ({ signs }) => signs[sign]);
  // A sign that is mostly nought would spend its parts on that one value.
  const sorted = values.filter((value) => value !== 0).sort();
  const parts = Array.from(
    { length: BINS - 2 },
    (_, i) => sorted.at(Math.floor(((i + 1) * sorted.length) / (BINS - 1))) ?? 0,
  );
  const limits = [...new Set([0, ...parts])].sort((a, b) => a - b);
  const binOf = (value: number): number => limits.findLastIndex((limit) => limit < value) + 1;
  return { limits, bins: Uint8Array.from(values, binOf) };
}

/** Gradient boosting under the logistic loss. The same lessons give the same forest. */
export function growForest(signs: readonly string[], lessons: readonly Lesson[], growth: Growth): Forest {
  const random = seededRandom(1);
  const columns = signs.map((_, sign) => binned(lessons, sign));
  const [slopes, curves] = [new Float64Array(lessons.length), new Float64Array(lessons.length)];
  const worth = (slope: number, curve: number): number => slope ** 2 / (curve + growth.caution);
  const rounded = (odds: number): number => Number(odds.toFixed(3));

  function grow(rows: Int32Array, seen: readonly number[], depth: number): Tree {
    const [slope, curve] = [slopes, curves].map((values) => rows.reduce((sum, row) => sum + values[row], 0));
    let best = { gain: worth(slope, curve), sign: -1, bin: 0 };
    for (const sign of depth > 0 ? seen : []) {
      const { limits, bins } = columns[sign];
      const [binSlopes, binCurves] = [new Float64Array(BINS), new Float64Array(BINS)];
      for (const row of rows) {
        binSlopes[bins[row]] += slopes[row];
        binCurves[bins[row]] += curves[row];
      }
      for (let bin = 0, below = 0, belowCurve = 0; bin < limits.length; bin++) {
        below += binSlopes[bin];
        belowCurve += binCurves[bin];
        const gain = worth(below, belowCurve) + worth(slope - below, curve - belowCurve);
        if (gain > best.gain) best = { gain, sign, bin };
      }
    }
    if (best.sign < 0) return rounded((growth.rate * slope) / (curve + growth.caution));
    const { limits, bins } = columns[best.sign];
    const side = (isBelow: boolean): Tree =>
      grow(
        rows.filter((row) => bins[row] <= best.bin === isBelow),
        seen,
        depth - 1,
      );
    return [best.sign, limits[best.bin], side(true), side(false)];
  }

  const total = (of: (lesson: Lesson) => number): number =>
    lessons.reduce((sum, one) => sum + one.weight * of(one), 0);
  const base = rounded(Math.log(total(({ verdict }) => verdict) / total(({ verdict }) => 1 - verdict)));
  const odds = new Float64Array(lessons.length).fill(base);
  const all = Int32Array.from(lessons.keys());
  const trees: Tree[] = [base];
  while (trees.length <= growth.trees) {
    lessons.forEach(({ verdict, weight }, row) => {
      const guess = 1 / (1 + Math.exp(-odds[row]));
      slopes[row] = weight * (verdict - guess);
      curves[row] = weight * guess * (1 - guess);
    });
    const seen = [...signs.keys()].filter(() => random() < SEEN.signs);
    const tree = grow(
      all.filter(() => random() < SEEN.lessons),
      seen,
      growth.depth,
    );
    lessons.forEach((lesson, row) => (odds[row] += leafOf(tree, lesson.signs)));
    trees.push(tree);
  }
  return { signs, trees };
}
