import { parsePoints } from './number.ts';

/** Fox writes komi in hundredths, and these values survive re-saving by other programs. */
const HUNDREDTHS = new Set([50, 550, 650, 700, 750, 275, 325, 350, 375]);
/** Hundredths of a stone, which is two points. Any value with a quarter in it is stones as well. */
const STONE_HUNDREDTHS = 350;

/** Komi in points, from `KM`. `isFox` is for a file that Fox itself wrote. */
export function parseKomi(text: string, isFox = false): number | null {
  if (/^(none|no komi|なし|無し?|无|없음)$/i.test(text)) return 0;
  const stated = parsePoints(text);
  if (stated === null) return null;
  const inHundredths = HUNDREDTHS.has(stated) || (isFox && stated >= 50);
  const number = inHundredths ? stated / 100 : stated;
  const inStones = stated === STONE_HUNDREDTHS || number % 0.5 === 0.25;
  const points = inStones ? number * 2 : number;
  return /^[-−－]|逆|역|reverse/i.test(text) && points > 0 ? -points : points;
}
