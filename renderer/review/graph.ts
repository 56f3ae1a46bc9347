import { evenOut } from '../../core/commentary/story.ts';

/** The range of Black's lead that a graph shows, and the leads at which it is ruled. */
export interface Scale {
  readonly top: number;
  readonly bottom: number;
  readonly rules: readonly number[];
}

/** Less than this on either side would make the small swings of a close game look like a rout. */
const SMALLEST_LEAD = 10;
const SPACINGS = [10, 20, 50, 100, 200, 500];
/** More rules than this crowd their labels in a low window. */
const MOST_BANDS = 4;

export function scaleOf(leads: readonly number[]): Scale {
  const high = leads.reduce((most, lead) => Math.max(most, lead), SMALLEST_LEAD);
  const low = leads.reduce((least, lead) => Math.min(least, lead), -SMALLEST_LEAD);
  const spacing = SPACINGS.find((each) => (high - low) / each <= MOST_BANDS) ?? high - low;
  const rules: number[] = [];
  for (let band = Math.floor(high / spacing); band * spacing >= low; band--) rules.push(band * spacing);
  // The margins hold the labels of the marks.
  const margin = (high - low) / 6;
  return { top: high + margin, bottom: low - margin, rules };
}

/** The curve's height at each step up to the last that is known. It runs straight over steps that are not. */
export function heightsOf(leads: readonly (number | null)[]): number[] {
  const filled: number[] = [];
  for (const [index, lead] of leads.entries()) {
    if (lead === null) continue;
    const [from, start] = [filled.length - 1, filled.at(-1) ?? lead];
    while (filled.length <= index)
      filled.push(start + ((lead - start) * (filled.length - from)) / (index - from));
  }
  return evenOut(filled);
}

/** Moves labels apart as little as keeps them `width` from each other and inside `room`. They come in order. */
export function spread(places: readonly number[], width: number, room: number): number[] {
  const spaced: number[] = [];
  for (const place of places) spaced.push(Math.max(place, (spaced.at(-1) ?? -width / 2) + width));
  for (let i = spaced.length - 1; i >= 0; i--)
    spaced[i] = Math.min(spaced[i], (spaced[i + 1] ?? room + width / 2) - width);
  return spaced;
}
