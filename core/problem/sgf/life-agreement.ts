import { PASS, type Point } from '../../board/point.ts';
import { isLegal, play } from '../../board/rules.ts';
import { opposite } from '../../board/colour.ts';
import { lifeMainLine } from '../../reader/life/line.ts';
import type { LifeReader, Outcome } from '../../reader/life/reader.ts';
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

/** How far each proof of a hearing may go. */
export type HearingDepth = 'open-group' | 'quick' | 'normal';

/** Whether a line can be played from the start. Authors leave ko threats out, and then retake at once. */
function isPlayable({ question }: LifeReader, moves: readonly Point[]): boolean {
  let { position, toPlay } = question;
  return moves.every((move) => {
    const played = play(position, toPlay, move);
    if (played.legal) [position, toPlay] = [played.position, opposite(toPlay)];
    return played.legal;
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
  const outcome = reader.after(moves.slice(0, -1), () => reader.outcomeOf(moves[moves.length - 1], GLANCE));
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
  const listed = reader.winningMoves(reader.threats(best === 'ko'), 'listing');
  const moves = [...new Set([...right, ...listed.moves])].filter((move) => !wrong.includes(move));
  reader.allow('follow-up');
  const given = lines.find((each) => each.right)?.moves ?? [];
  const line = given.length > 2 && isPlayable(reader, given) ? given : lifeMainLine(reader, right[0]);
  const status = best === 'ko' ? 'ko' : reader.after([right[0]], () => reader.status());
  const category = question.enclosure.isRace ? 'semeai' : 'life-and-death';
  return poseProblem(question, { moves, line, category, tags: tagsOf(question, line, status) });
}

/**
 * Hears a file with right lines on a question of life and death. The author's answer is proved, which is far
 * cheaper than finding it.
 */
export function hearOnLife(reader: LifeReader, lines: readonly TreeLine[], depth: HearingDepth): Hearing {
  const { position, toPlay } = reader.question;
  const right = rightMoves(lines);
  if (!right.every((move) => isLegal(position, toPlay, move))) return { state: 'idle' };
  if (reader.outcomeOf(PASS, depth === 'normal' ? GLANCE : depth) === 'win') return { state: 'idle' };
  const best = reader.outcomeOf(right[0], depth);
  if (best === 'unknown') return { state: 'unknown' };
  if (best !== 'win') {
    // A ko is the answer only where there is no clean one.
    const outcome = reader.outcome(depth === 'normal' ? 'second-look' : depth);
    const verdict = reader.after([right[0]], () => reader.verdict());
    const isBettered = outcome === 'win' || (outcome === 'ko' && best === 'loss');
    if (isBettered) return { state: 'disagrees', disputes: [{ moves: [right[0]], right: true, verdict }] };
    if (best === 'loss') return { state: 'idle' };
  }
  const waiting = reader.outcomeOf(PASS, depth);
  if (waiting === 'unknown') return { state: 'unknown' };
  if (waiting === 'win' || waiting === best) return { state: 'idle' };
  for (const dispute of disputed(claimsOf(lines), (claim) => disputeOf(reader, lines, claim, best)))
    return { state: 'disagrees', disputes: [dispute] };
  return { state: 'agrees', problem: poseAgreed(reader, lines, best) };
}
