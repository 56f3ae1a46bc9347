import { PASS, type Point } from '../../board/point.ts';
import { isLegal, play } from '../../board/rules.ts';
import { opposite } from '../../board/colour.ts';
import { lifeMainLine } from '../../reader/life/line.ts';
import { FOR_OPPONENT, type LifePurpose, type LifeReader, type Outcome } from '../../reader/life/reader.ts';
import { tagsOf } from '../../reader/life/technique.ts';
import { poseProblem } from '../assess.ts';
import type { TreeLine } from '../key.ts';
import type { SearchProblem } from '../problem.ts';
import {
  claimsOf,
  disputed,
  rightMoves,
  wrongMoves,
  type Claim,
  type Dispute,
  type Hearing,
} from './agreement.ts';

/** A move further down the tree gets a quick look. What that cannot tell is left on the author's word. */
const GLANCE = 'quick';

/** How far each proof of a hearing may go. The first two are glances. */
export type HearingDepth = 'open-group' | 'quick' | 'step' | 'normal';

/** The answer, a reply, and the move that meets it. */
const FIRST_EXCHANGE = 3;
const WORST_FIRST: readonly Outcome[] = ['loss', 'ko', 'win'];

/** Whether a line can be played from the start. Authors leave ko threats out, and then retake at once. */
function isPlayable({ question }: LifeReader, moves: readonly Point[]): boolean {
  let { position, toPlay } = question;
  return moves.every((move) => {
    const played = play(position, toPlay, move);
    if (played.legal) [position, toPlay] = [played.position, opposite(toPlay)];
    return played.legal;
  });
}

/** How the solver comes out of a line that should win for him. One search shows that, where `outcome` may take two. */
function outcomeOfRight(reader: LifeReader, moves: readonly Point[], most: LifePurpose): Outcome {
  return reader.after(moves, () => {
    const isResisted = reader.wins(reader.threats(true), most);
    return isResisted === null ? 'unknown' : isResisted ? FOR_OPPONENT[reader.outcome(most)] : 'win';
  });
}

/** Whether an author has a reason, other than the group's fate, to call wrong a move that works. */
function isSecondBest(
  reader: LifeReader,
  lines: readonly TreeLine[],
  moves: readonly Point[],
  outcome: Outcome,
): boolean {
  const [before, move] = [moves.slice(0, -1), moves[moves.length - 1]];
  const follows = (line: TreeLine, start: readonly Point[]): boolean =>
    start.every((each, i) => line.moves[i] === each);
  const better = lines
    .filter((line) => line.right && follows(line, before))
    .flatMap((line) => line.moves.at(before.length) ?? []);
  const reply = lines.find((line) => follows(line, moves))?.moves.at(moves.length);
  return reader.after(before, () => {
    // One ko is better than another, and life is better than seki.
    if (
      outcome === 'ko' ||
      (!reader.isAttackersTurn && reader.after([move], () => reader.status()) === 'seki')
    )
      return true;
    // Once the fate is settled, the author is counting points.
    if (reader.outcomeOf(PASS, GLANCE) === 'win') return true;
    // An exchange that only puts off the answer.
    const isPutOff = (answer: Point): boolean =>
      reply !== undefined &&
      isPlayable(reader, [...moves, reply, answer]) &&
      reader.after(
        [move, reply],
        () => reader.outcomeOf(answer, GLANCE) === 'win' && reader.outcomeOf(PASS, GLANCE) !== 'win',
      );
    return better.some(isPutOff);
  });
}

function disputeOf(
  reader: LifeReader,
  lines: readonly TreeLine[],
  claim: Claim,
  best: Outcome,
): Dispute | null {
  const { moves, right } = claim;
  if (!isPlayable(reader, moves)) return null;
  const outcome = right
    ? outcomeOfRight(reader, moves, GLANCE)
    : FOR_OPPONENT[reader.after(moves, () => reader.outcome(GLANCE))];
  const works = outcome === 'win' || outcome === best;
  if (outcome === 'unknown' || works === right || (!right && isSecondBest(reader, lines, moves, outcome)))
    return null;
  return { ...claim, verdict: reader.after(moves, () => reader.verdict(GLANCE)) };
}

/** The solution is the author's, as far as he gives one. */
function poseAgreed(reader: LifeReader, lines: readonly TreeLine[], best: Outcome): SearchProblem {
  const { question } = reader;
  const [right, wrong] = [rightMoves(lines), wrongMoves(lines)];
  reader.allowMore(GLANCE);
  const limit = reader.hasSpent('preparation') ? 'preparation' : 'listing';
  const listed = reader.winningMoves(reader.threats(best === 'ko'), limit);
  const moves = [...new Set([...right, ...listed.moves])].filter((move) => !wrong.includes(move));
  reader.allow('follow-up');
  const given = lines.find((each) => each.right)?.moves ?? [];
  const line = given.length > 2 && isPlayable(reader, given) ? given : lifeMainLine(reader, right[0]);
  const status = best === 'ko' ? 'ko' : reader.after([right[0]], () => reader.status());
  const category = question.enclosure.isRace ? 'semeai' : 'life-and-death';
  return poseProblem(question, { moves, line, category, tags: tagsOf(question, line, status) });
}

/**
 * What the answer comes to against the replies that the author gives, each proved from the end of its line backward.
 * Null if he gives none, and `unknown` as soon as one is out of reach, since the answer then is too.
 */
function outcomeInTree(reader: LifeReader, lines: readonly TreeLine[], most: LifePurpose): Outcome | null {
  const [answer] = rightMoves(lines);
  const steps = claimsOf(lines).filter(
    ({ right, moves }) => right && moves[0] === answer && moves.length > 1 && isPlayable(reader, moves),
  );
  const outcomes: Outcome[] = [];
  for (const { moves } of steps.toReversed()) {
    const outcome = outcomeOfRight(reader, moves, most);
    if (outcome === 'unknown') return outcome;
    if (moves.length === FIRST_EXCHANGE) outcomes.push(outcome);
  }
  return WORST_FIRST.find((outcome) => outcomes.includes(outcome)) ?? null;
}

/** What the answer and a pass come to, for a fight that a glance does not settle. */
function readAtLength(
  reader: LifeReader,
  lines: readonly TreeLine[],
  depth: HearingDepth,
): [Outcome, Outcome?] {
  // What a drill can read in one turn is within reach.
  const reach = depth === 'normal' ? 'turn' : depth;
  const inTree = outcomeInTree(reader, lines, reach);
  if (inTree === 'unknown') return [inTree];
  // With every reply of the author's answered and the pass refuted, the reader can judge the moves that he left out.
  const waiting = inTree === 'win' ? reader.outcomeOf(PASS, reach) : undefined;
  const isShown = waiting === 'loss' || waiting === 'ko';
  const proved = outcomeOfRight(reader, rightMoves(lines).slice(0, 1), isShown ? 'step' : depth);
  return [proved === 'unknown' && isShown ? 'win' : proved, waiting];
}

/**
 * Hears a file with right lines on a question of life and death. The author's answer is proved, which is far
 * cheaper than finding it.
 */
export function hearOnLife(reader: LifeReader, lines: readonly TreeLine[], depth: HearingDepth): Hearing {
  const { position, toPlay } = reader.question;
  const right = rightMoves(lines);
  if (!right.every((move) => isLegal(position, toPlay, move))) return { state: 'idle' };
  const glance = depth === 'open-group' ? depth : GLANCE;
  const isLong = depth !== glance;
  if (reader.outcomeOf(PASS, glance) === 'win') return { state: 'idle' };
  const glanced = outcomeOfRight(reader, [right[0]], glance);
  const [best, passed] = glanced === 'unknown' && isLong ? readAtLength(reader, lines, depth) : [glanced];
  if (best === 'unknown') return { state: 'unknown' };
  if (best !== 'win') {
    // A ko is the answer only where there is no clean one.
    const outcome = reader.outcome(isLong ? 'second-look' : depth);
    const verdict = reader.after([right[0]], () => reader.verdict());
    const isBettered = outcome === 'win' || (outcome === 'ko' && best === 'loss');
    if (isBettered) return { state: 'disagrees', disputes: [{ moves: [right[0]], right: true, verdict }] };
    if (best === 'loss') return { state: 'idle' };
  }
  // A pass that is far harder to show as a win than the answer was is taken to fail, as the author implies.
  const waiting = passed ?? reader.outcomeOf(PASS, isLong ? 'second-look' : depth);
  if (waiting === 'unknown' && !isLong) return { state: 'unknown' };
  if (waiting === 'win' || waiting === best) return { state: 'idle' };
  for (const dispute of disputed(claimsOf(lines), (claim) => disputeOf(reader, lines, claim, best)))
    return { state: 'disagrees', disputes: [dispute] };
  return { state: 'agrees', problem: poseAgreed(reader, lines, best) };
}
