import { allChains } from '../../../core/board/chain.ts';
import { EMPTY, opposite } from '../../../core/board/colour.ts';
import { allPoints, distance, lineOf, neighbours, type Point } from '../../../core/board/point.ts';
import { stonesOf, withCells } from '../../../core/board/position.ts';
import { isLegal } from '../../../core/board/rules.ts';
import { Chase } from '../../../core/reader/chase.ts';
import { captureLine } from '../../../core/reader/line.ts';
import type { Question } from '../../../core/reader/question.ts';
import { readMove } from '../../../core/reader/reader.ts';
import { answering, stepOf, weakestTarget } from '../../../core/reader/steps.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { captureDraft, type Draft } from '../../../core/miner/drafts.ts';
import { isPlainNet, isPrize, rivalsOf } from '../../../core/miner/worth.ts';
import { oneExchangeEarlier } from './rework.ts';

/** A breaker further from the net than this would fall outside a cropped diagram. */
export const BREAKER_REACH = 4;
/** With more changes than this, the position would no longer look like a game's. */
const MAX_EDITS = 3;
/** One change seldom spoils more of the other ways than this. */
const RIVALS_AN_EDIT = 3;
/** No liberty of the target is more steps than this from its net. */
const NET_SPAN = 3;
/** A longer line is a hunt, in which the net is no longer the point. */
const LONGEST_NET = 15;
/** A target that can be netted in more ways than this is beyond an edit or two. */
const MOST_NETS = 2;

const captures = (question: Question, move: Point): boolean =>
  readMove(question, move, 'quick').verdict === 'captures';

/** The points from which a lone stone could net the target: up to a knight's move beyond its liberties. */
function netPoints(attack: Question): Point[] {
  const { position } = attack;
  const { liberties } = weakestTarget(attack);
  return allPoints(position).filter((point) => {
    if (liberties.some((liberty) => distance(position, liberty, point) > NET_SPAN)) return false;
    const step = stepOf(attack, point);
    return step !== null && isPlainNet(step);
  });
}

/** The line of the quickest plain net that works, whether or not a chase by atari does too. */
function netLine(attack: Question): Point[] | null {
  const points = netPoints(attack);
  const quiet = weakestTarget(attack).liberties.length - 1;
  const chase = new Chase(attack);
  const tight = chase.attacks(quiet, points, LONGEST_NET);
  const nets = tight.length > 0 ? tight : chase.attacks(quiet + 1, points, LONGEST_NET);
  if (nets.length === 0 || nets.length > MOST_NETS) return null;
  const step = stepOf(attack, nets[0].move);
  return step && captures(attack, step.point)
    ? [step.point, ...captureLine(answering(attack, step), 'quick')]
    : null;
}

/** The net that takes the target, after the ways in which an atari could lead to it. Other moves may work too. */
export function netDrafts(attack: Question): Draft[] {
  const line = netLine(attack);
  if (!line) return [];
  const prepared = oneExchangeEarlier(attack)
    .filter((earlier) => isPrize(earlier.attack, 'geta'))
    .map((earlier) => captureDraft(earlier.attack, [...earlier.exchange, ...line]));
  return [...prepared, captureDraft(attack, line)].flatMap((draft) =>
    draft?.category === 'geta' ? [draft] : [],
  );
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
  const rivals: Point[] = [];
  for (const rival of rivalsOf(question, net)) if (rivals.push(rival) > edits * RIVALS_AN_EDIT) return null;
  if (rivals.length === 0) return question;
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
