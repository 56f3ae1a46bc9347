import { lifeQuestion } from '../../reader/life/enclose.ts';
import type { LifeQuestion } from '../../reader/life/question.ts';
import { LifeReader } from '../../reader/life/reader.ts';
import { goalOf, type Question } from '../../reader/question.ts';
import { read } from '../../reader/reader.ts';
import { shownCommentOf } from '../../record/answer-marks.ts';
import { assessLife, isSettled } from '../assess.ts';
import type { TreeLine } from '../key.ts';
import { targetStones } from '../problem.ts';
import { captureProblem, claimsOf, disputesOf, type Dispute, type Hearing } from './agreement.ts';
import type { Guessed } from './guess.ts';
import { hearOnLife } from './life-agreement.ts';
import { diesSlowly, isShutIn, subjectOf } from './life.ts';
import { statedEnclosure } from './question.ts';
import type { Setup } from './setups.ts';

const IDLE: Hearing = { state: 'idle' };

/** The capture reader never counts a ko as a success, but an author may. */
const ASKS_FOR_KO = /\bko\b|劫|コウ|패[가를로 ]|패$/i;

/** Hears the file on the capture or escape of its marked stones. That is `idle` where their life may be meant. */
function hearOnMarkedChains(setup: Setup, lines: readonly TreeLine[], question: Question): Hearing {
  const right = lines.filter((line) => line.right);
  const subject = subjectOf(setup.key);
  const isCapture = goalOf(question) === 'capture';
  // To the reader a chain with five liberties has escaped, so it would pass moves that leave one eye.
  const mustLive = subject === 'life' || (subject === null && right.length > 0 && isShutIn(question));
  if (!isCapture && mustLive) return IDLE;
  // "Kill" is also said of a few marked stones in the open, which the reader can judge.
  const isSlow = isCapture && diesSlowly(question);
  if (subject === 'life' && isSlow && right.length > 0) return IDLE;
  // If the reader sees nothing to do, the author is after something that it does not see.
  if (isSettled(question, 'normal')) return IDLE;
  const mayContradict = subject !== 'life' && !isSlow;
  if (right.length === 0 && !mayContradict && read(question).verdict !== 'captures') return IDLE;

  const claims = claimsOf(lines);
  const [firsts, later] = [true, false].map((isFirst) =>
    claims.filter(({ moves }) => isFirst === (moves.length === 1)),
  );
  const disputes = [...disputesOf(question, firsts, mayContradict)];
  if (disputes.length === 0) {
    const [next] = disputesOf(question, later, mayContradict);
    const problem = next ? undefined : captureProblem(question, lines);
    if (!next) return problem ? { state: 'agrees', problem } : IDLE;
    disputes.push(next);
  }
  const wantsKo = [shownCommentOf(setup.key), ...right.map(({ comment }) => comment)].some((text) =>
    ASKS_FOR_KO.test(text),
  );
  const isEvidence = ({ verdict }: Dispute): boolean =>
    verdict !== 'unknown' && !(wantsKo && verdict === 'ko');
  return mayContradict && disputes.some(isEvidence)
    ? { state: 'disagrees', disputes: disputes.filter(isEvidence) }
    : IDLE;
}

function hearOnGroup(question: LifeQuestion, lines: readonly TreeLine[]): Hearing {
  if (lines.some(({ right }) => right)) return hearOnLife(new LifeReader(question), lines, 'normal');
  const assessment = lines.length === 0 ? assessLife(question) : null;
  return assessment?.state === 'works' ? { state: 'agrees', problem: assessment.problem } : IDLE;
}

/** Hears a file on the stones that it marks: on their capture, and failing that on the life of their group. */
export function hearMarked(setup: Setup, lines: readonly TreeLine[], chains: Question): Guessed {
  const enclosure = statedEnclosure(setup.position, setup.key);
  const isLife = enclosure !== undefined || subjectOf(setup.key) === 'life';
  const capture = { question: chains, hearing: enclosure ? IDLE : hearOnMarkedChains(setup, lines, chains) };
  const group =
    capture.hearing.state === 'agrees' ? null : enclosure ? { ...chains, enclosure } : lifeQuestion(chains);
  // A few marked stones of a large group are to be taken or saved themselves, unless the author says otherwise.
  if (!group || (!isLife && 2 * targetStones(chains).length < targetStones(group).length)) return capture;
  const hearing = hearOnGroup(group, lines);
  return hearing.state === 'agrees' || capture.hearing.state === 'idle'
    ? { question: group, hearing }
    : capture;
}
