/** Maps one range onto another. A range of no length maps to the middle. */
export const scale =
  (from: number, to: number, start: number, end: number) =>
  (value: number): number =>
    start + (from === to ? 0.5 : (value - from) / (to - from)) * (end - start);

const ROUND_STEPS = [1, 2, 5, 10];
const MAX_GAPS = 4;

/** A few round numbers, evenly spaced, from at or below `low` to at or above `high`. */
export function roundTicks(low: number, high: number): number[] {
  const rough = (high - low || 1) / MAX_GAPS;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * (ROUND_STEPS.find((each) => each * unit >= rough) ?? 10);
  const first = Math.floor(low / step);
  const gaps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: gaps + 1 }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}
