import { isOnBoard, PASS, pointAt, xOf, yOf, type Point, type Size } from '../board/point.ts';

const LOWER_A = 0x61;
/** Up to this side `tt` is off the board, and so means a pass. */
const LAST_SIDE_WITHOUT_TT = 19;

export const makeSgfCoordinates = (x: number, y: number): string =>
  String.fromCharCode(LOWER_A + x, LOWER_A + y);

/** Writes SGF's two letters, or nothing for a pass. */
export const makeSgfPoint = (size: Size, point: Point): string =>
  point === PASS ? '' : makeSgfCoordinates(xOf(size, point), yOf(size, point));

/** Returns null for what is malformed or off the board. */
export function parseSgfPoint(size: Size, text: string): Point | null {
  if (text.length === 2) {
    // No board here is large enough for capitals to mean lines of their own.
    const x = (text.charCodeAt(0) | 0x20) - LOWER_A;
    const y = (text.charCodeAt(1) | 0x20) - LOWER_A;
    return isOnBoard(size, x, y) ? pointAt(size, x, y) : null;
  }
  const letters = text.replace(/\s/g, '');
  return letters.length === 2 ? parseSgfPoint(size, letters) : null;
}

/** As `parseSgfPoint`, but a move may be a pass. */
export function parseSgfMove(size: Size, text: string): Point | null {
  const point = parseSgfPoint(size, text);
  if (point !== null) return point;
  const word = text.trim().toLowerCase();
  if (word === 'tt') return Math.min(size.width, size.height) <= LAST_SIDE_WITHOUT_TT ? PASS : null;
  return word === '' || word === 'pass' ? PASS : null;
}

/** The points of one value, which may be a rectangle such as `aa:cc`. None if it is not on the board. */
function parseSgfArea(size: Size, text: string): Point[] {
  const [from, to = from] = text.split(':', 2).map((corner) => parseSgfPoint(size, corner));
  if (from === null || to === null) return [];
  const [left, right] = [xOf(size, from), xOf(size, to)].sort((a, b) => a - b);
  const [top, bottom] = [yOf(size, from), yOf(size, to)].sort((a, b) => a - b);
  const points: Point[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) points.push(pointAt(size, x, y));
  return points;
}

/** The points of a list such as `AB`, rectangles expanded. What is not on the board is left out. */
export function parseSgfPoints(size: Size, values: readonly string[] = []): Point[] {
  const points: Point[] = [];
  for (const value of values) {
    const point = parseSgfPoint(size, value);
    if (point === null) points.push(...parseSgfArea(size, value));
    else points.push(point);
  }
  return points;
}

export const makeSgfPoints = (size: Size, points: readonly Point[]): string[] =>
  points.map((point) => makeSgfPoint(size, point));
