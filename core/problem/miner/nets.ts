import { EMPTY, opposite } from '../../board/colour.ts';
import { allPoints, distance, lineOf, neighbours, type Point } from '../../board/point.ts';
import { withCells } from '../../board/position.ts';
import { Chase } from '../../capture/chase.ts';
import { captureLine } from '../../capture/line.ts';
import type { Question } from '../../capture/question.ts';
import { readMove } from '../../capture/reader.ts';
import { answering, stepOf, weakestTarget } from '../../capture/steps.ts';
import { spacing } from './clear.ts';
import { isPlainNet, rivalsOf } from './worth.ts';

/** A breaker further from the net than this would fall outside a cropped diagram. */
export const BREAKER_REACH = 4;
const MAX_BREAKERS = 2;
/** A target that can be taken in more ways than this is lost anyway, and no stone or two will change that. */
const MAX_RIVALS = 7;

const captures = (question: Question, move: Point): boolean =>
  readMove(question, move, 'quick').verdict === 'captures';

/** The line of the quickest plain net that works, whether or not a chase by atari does too. */
export function netLine(attack: Question): Point[] | null {
  for (const { move } of new Chase(attack).attacks(weakestTarget(attack).liberties.length - 1)) {
    const step = stepOf(attack, move);
    if (step && isPlainNet(step) && captures(attack, move))
      return [move, ...captureLine(answering(attack, step), 'quick')];
  }
  return null;
}

/** Where a lone stone looks as if it had been played in a game: off the edge, and touching nothing. */
function breakerPoints({ position }: Question, line: readonly Point[]): Point[] {
  const [net] = line;
  return allPoints(position)
    .filter(
      (point) =>
        spacing(position, point, net) <= BREAKER_REACH &&
        lineOf(position, point) > 1 &&
        line.every((played) => distance(position, played, point) > 1) &&
        [point, ...neighbours(position, point)].every((each) => position.cells[each] === EMPTY),
    )
    .sort((a, b) => distance(position, a, net) - distance(position, b, net));
}

/**
 * In a game, a stone that can be netted can mostly be taken in other ways too. So this does what a composer
 * does, and adds a ladder breaker or two until only the net is left. Null if that cannot be done.
 */
export function withBreakers(
  question: Question,
  line: readonly Point[],
  spare = MAX_BREAKERS,
): Question | null {
  const [net] = line;
  const rivals = [...rivalsOf(question, net)];
  if (!captures(question, net)) return null;
  if (rivals.length === 0) return question;
  if (spare === 0 || rivals.length > MAX_RIVALS) return null;
  let best: Question | null = null;
  let fewest = rivals.length;
  for (const point of breakerPoints(question, line)) {
    if (fewest === 0 || rivals.includes(point)) continue;
    const broken = {
      ...question,
      position: withCells(question.position, [point], opposite(question.toPlay)),
    };
    const left = rivals.filter((rival) => captures(broken, rival)).length;
    if (left < fewest && captures(broken, net)) [best, fewest] = [broken, left];
  }
  return best && withBreakers(best, line, spare - 1);
}
