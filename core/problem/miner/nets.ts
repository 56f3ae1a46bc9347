import { allChains } from '../../board/chain.ts';
import { EMPTY, opposite } from '../../board/colour.ts';
import { allPoints, distance, lineOf, neighbours, type Point } from '../../board/point.ts';
import { stonesOf, withCells } from '../../board/position.ts';
import { isLegal } from '../../board/rules.ts';
import { Chase } from '../../capture/chase.ts';
import { captureLine } from '../../capture/line.ts';
import type { Question } from '../../capture/question.ts';
import { readMove } from '../../capture/reader.ts';
import { answering, stepOf, weakestTarget } from '../../capture/steps.ts';
import { seededRandom, shuffled } from '../../random.ts';
import { isPlainNet, rivalsOf } from './worth.ts';

/** A breaker further from the net than this would fall outside a cropped diagram. */
export const BREAKER_REACH = 4;
/** With more changes than this, the position would no longer look like a game's. */
const MAX_EDITS = 3;
/** One change seldom spoils more of the other ways than this. */
const RIVALS_AN_EDIT = 3;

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

/** Where a stone looks as if it had been played in a game: off the edge, and clear of the net and its friends. */
function breakerPoints({ position, toPlay }: Question, line: readonly Point[]): Point[] {
  const [net] = line;
  return allPoints(position).filter(
    (point) =>
      position.cells[point] === EMPTY &&
      distance(position, point, net) <= BREAKER_REACH &&
      lineOf(position, point) > 1 &&
      !line.includes(point) &&
      distance(position, point, net) > 1 &&
      neighbours(position, point).every((next) => position.cells[next] !== -toPlay) &&
      neighbours(position, point).filter((next) => position.cells[next] === toPlay).length <= 1,
  );
}

/** The attacker's stones that can go without leaving a gap: clear of the target, and alone or at a wall's end. */
function spareStones(question: Question): Point[] {
  const { position, toPlay } = question;
  const { stones } = weakestTarget(question);
  return stonesOf(position, toPlay).filter((stone) => {
    const beside = neighbours(position, stone);
    const friends = beside.filter((next) => position.cells[next] === toPlay);
    return friends.length <= 1 && !beside.some((next) => stones.includes(next));
  });
}

/**
 * In a game, a stone that can be netted can mostly be taken in other ways too. So this does what a composer
 * does: it takes off a spare stone or adds a ladder breaker until only the net is left. Null if it cannot.
 */
export function withOnlyTheNet(
  question: Question,
  line: readonly Point[],
  edits = MAX_EDITS,
): Question | null {
  const { position, toPlay } = question;
  const [net] = line;
  if (!captures(question, net)) return null;
  const rivals = [...rivalsOf(question, net)];
  if (rivals.length === 0) return question;
  if (rivals.length > edits * RIVALS_AN_EDIT) return null;
  // Equally good breakers are picked by the stones, so that alike nets get unlike surroundings.
  const random = seededRandom(stonesOf(position, toPlay).reduce((sum, stone) => sum + stone));
  const positions = [
    ...spareStones(question).map((stone) => withCells(position, [stone], EMPTY)),
    ...shuffled(breakerPoints(question, line), random).map((point) =>
      withCells(position, [point], opposite(toPlay)),
    ),
  ];
  let best: Question | null = null;
  let fewest = rivals.length;
  for (const edited of positions.map((each) => ({ ...question, position: each }))) {
    if (fewest === 0) break;
    if (allChains(edited.position).some(({ liberties }) => liberties.length < 2)) continue;
    let left = 0;
    for (const rival of rivals) {
      if (left < fewest && isLegal(edited.position, toPlay, rival) && captures(edited, rival)) left++;
    }
    if (left < fewest && captures(edited, net)) [best, fewest] = [edited, left];
  }
  return best && withOnlyTheNet(best, line, edits - 1);
}
