import { EMPTY } from '../../board/colour.ts';
import { neighbours, type Point } from '../../board/point.ts';
import { goalOf } from '../question.ts';
import { MAX_POINTS, type LifeQuestion } from './question.ts';
import { LifeSearch } from './search.ts';

/** A stone that one side has played on the other's ground. */
export interface Trespass {
  readonly point: Point;
  readonly isAttackers: boolean;
}

const CAPACITY = 300_000;

/**
 * The trespasses of a line, and its question with them taken into the area. No search plays one, but a student may.
 * Left outside, the stone has liberties that nobody can fill, and a group that joined it could never be taken.
 */
export function withTrespasses(
  question: LifeQuestion,
  line: readonly Point[],
): { trespasses: Trespass[]; question: LifeQuestion } {
  const { position } = question;
  const trespasses: Trespass[] = [];
  let { enclosure } = question;
  for (const [i, point] of line.entries()) {
    const isAttackers = (i % 2 === 0) === (goalOf(question) === 'capture');
    const theirs = isAttackers ? 'defendersGround' : 'attackersGround';
    const own = enclosure[isAttackers ? 'attackersGround' : 'defendersGround'];
    if (!enclosure[theirs].includes(point) || own.includes(point)) continue;
    const area = [...enclosure.area, point];
    const around = (points: readonly Point[]): Point[] =>
      points
        .flatMap((each) => neighbours(position, each))
        .filter((next) => position.cells[next] === EMPTY && !area.includes(next));
    if (area.length + new Set(around(area)).size > MAX_POINTS) break;
    const ground = new Set([...enclosure[theirs], ...around([point])].filter((each) => each !== point));
    enclosure = { ...enclosure, area, [theirs]: [...ground] };
    trespasses.push({ point, isAttackers });
  }
  return { trespasses, question: { ...question, enclosure } };
}

let search: LifeSearch | undefined;
let asked: { readonly by: object; readonly area: string } | undefined;

/** Lends a search of a widened question, at the end of a line. It has its own memory, so the asker's proofs stay. */
export function searchWidened<T>(
  by: object,
  question: LifeQuestion,
  line: readonly Point[],
  ask: (search: LifeSearch) => T,
): T {
  const area = String(question.enclosure.area);
  search ??= LifeSearch.withRoomFor(CAPACITY);
  if (asked?.by !== by || asked.area !== area) search.begin(question);
  asked = { by, area };
  for (const move of line) search.play(move);
  try {
    return ask(search);
  } finally {
    while (search.grid.ply > 0) search.undo();
  }
}
