/** Less than this would make the small swings of a close game look like a rout. */
const SMALLEST_SCALE = 15;

/** The lead at which the graph reaches its edge. */
export const scaleOf = (leads: readonly (number | null)[]): number =>
  leads.reduce((largest: number, lead) => Math.max(largest, Math.abs(lead ?? 0)), SMALLEST_SCALE);

/**
 * The curve of Black's lead, and the area between it and level, as far as it is known without a gap. A step is
 * one unit wide, and the height runs from -1, where Black leads by `scale`, to 1.
 */
export function graphPaths(
  leads: readonly (number | null)[],
  scale: number,
): { curve: string; area: string } {
  const gap = leads.indexOf(null);
  const known = gap < 0 ? leads : leads.slice(0, gap);
  if (known.length === 0) return { curve: '', area: '' };
  // Every move gains for its own side, so each is averaged with the one before, or the curve would be a saw.
  const heightAt = (index: number): number =>
    -((known[index] ?? 0) + (known[Math.max(0, index - 1)] ?? 0)) / 2 / scale;
  const curve = `M${known.map((_, index) => `${index} ${heightAt(index).toFixed(3)}`).join('L')}`;
  return { curve, area: `${curve}V0H0z` };
}
