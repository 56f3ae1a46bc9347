import { chainsAt } from '../../board/chain.ts';
import { isLegal } from '../../board/rules.ts';
import { candidateQuestions, type CandidateQuestion } from '../../reader/candidates.ts';
import { isLifeQuestion } from '../../reader/life/question.ts';
import { LifeReader, SharedBudget } from '../../reader/life/reader.ts';
import { goalOf, successOf, type Question } from '../../reader/question.ts';
import { readMove } from '../../reader/reader.ts';
import { isSettled } from '../assess.ts';
import type { TreeLine } from '../key.ts';
import type { SearchProblem } from '../problem.ts';
import { captureProblem, claimsOf, disputesOf, rightMoves, type Hearing } from './agreement.ts';
import { hearOnLife, type HearingDepth } from './life-agreement.ts';
import { goalAsked, isAboutEyes, mayBeInEyeSpace, subjectOf } from './life.ts';
import type { Setup } from './setups.ts';
import { capturedTargets, takenInPassing } from './target.ts';

/** A question that an unmarked problem may be asking. */
interface Guess extends Pick<CandidateQuestion, 'question' | 'stake' | 'group'> {
  /** The right lines end by capturing these stones. */
  readonly isShown?: boolean;
}

/** What is left of a guess's stake, by the number of answers that the author would have overlooked. With more it is none. */
const OVERLOOKED_SHARES = [1, 0.7, 0.5, 0.35];
/** A capture that the author plays out is this much likelier than its size alone makes it. */
const SHOWN_WEIGHT = 1.5;
/** A problem's stones may stand in a whole game, whose smallest fights are not worth reading. */
const MAX_GUESSES = 16;
/** With less at stake than this, a group is not worth a long search. */
const LEAST_STAKE = 3;
/** So many groups get one: in a race, each side. */
const LONG_HEARINGS = 2;

function guessesOf(setup: Setup, lines: readonly TreeLine[]): Guess[] {
  const { position, toPlay } = setup;
  const right = lines.filter((line) => line.right);
  const inPassing = takenInPassing(setup, right);
  const candidates = candidateQuestions(position, toPlay, 'normal').filter(
    ({ question: { targets }, group }) =>
      group
        ? !targets.every((target) => inPassing.has(target))
        : !targets.some((target) => inPassing.has(target)),
  );
  // "White lives" is said of any failure, but eyes on a right line are what the problem is about.
  if (subjectOf(setup.key, right) === 'life') {
    const goal = goalAsked(setup.key);
    return candidates.filter(
      ({ group }) => group && (goal ? (group.colour === toPlay) === (goal === 'live') : group.room > 0),
    );
  }
  const targets = capturedTargets(setup, right);
  const stones = chainsAt(position, targets).flatMap((chain) => chain.stones);
  const isShown = ({ group, question }: Guess): boolean =>
    !group &&
    question.targets.length === targets.length &&
    question.targets.every((target) => stones.includes(target));
  const stake = SHOWN_WEIGHT * Math.max(stones.length, candidates.find(isShown)?.stake ?? 0);
  const others = candidates.filter((each) => !isShown(each));
  const shown =
    targets.length > 0
      ? [{ question: { position, toPlay, targets }, stake, group: null, isShown: true }]
      : [];
  return [...shown, ...others].sort((a, b) => b.stake - a.stake).slice(0, MAX_GUESSES);
}

function hearOnCapture({ question, isShown }: Guess, lines: readonly TreeLine[]): Hearing {
  const [answer] = rightMoves(lines);
  const success = successOf(goalOf(question));
  const isPromising =
    isLegal(question.position, question.toPlay, answer) &&
    (isShown ?? (!isSettled(question, 'quick') && readMove(question, answer).verdict === success));
  if (!isPromising || isSettled(question, 'normal')) return { state: 'idle' };
  for (const dispute of disputesOf(question, claimsOf(lines), false))
    return dispute.verdict === 'unknown' ? { state: 'idle' } : { state: 'disagrees', disputes: [dispute] };
  const problem = captureProblem(question, lines);
  return problem ? { state: 'agrees', problem } : { state: 'idle' };
}

/** What the reader makes of a problem with no marks. A hearing that is not agreement is of the likeliest question. */
export interface Guessed {
  readonly question: Question;
  readonly hearing: Hearing;
  readonly group?: Guess['group'];
}

/** Of the questions that a position could pose, the one with most at stake that bears out the author's lines. */
export function guessQuestion(setup: Setup, lines: readonly TreeLine[]): Guessed | null {
  const subject = subjectOf(setup.key, lines);
  const answers = rightMoves(lines).length;
  const hasWrongLines = claimsOf(lines).some(({ right }) => !right);
  const heard = new Map<Guess, Hearing>();
  const agreed: { guess: Guess; worth: number }[] = [];
  const budget = new SharedBudget('normal');

  /** Another way to take some stones of a larger fight need not win it, so only the author's answers will do. */
  function mayBeStep({ question, group, stake }: Guess): boolean {
    if (subject === 'life' && group?.enclosure.isRace) return true;
    if (
      !group &&
      subject !== 'capture' &&
      (isAboutEyes(question) || (!hasWrongLines && mayBeInEyeSpace(question)))
    )
      return true;
    return [...heard].some(
      ([greater, { state }]) =>
        state !== 'idle' &&
        greater.stake > stake &&
        question.targets.every((target) => greater.group?.enclosure.area.includes(target)),
    );
  }

  function worthOf(guess: Guess, problem: SearchProblem): number {
    const overlooked = problem.answers.length - answers;
    if (overlooked > 0 && mayBeStep(guess)) return 0;
    return (
      guess.stake *
      (OVERLOOKED_SHARES.at(overlooked) ?? (guess.isShown ? (OVERLOOKED_SHARES.at(-1) ?? 0) : 0))
    );
  }

  function hear(guess: Guess, depth: HearingDepth): void {
    if (agreed.some(({ worth }) => guess.stake <= worth)) return;
    const hearing = isLifeQuestion(guess.question)
      ? budget.lend(new LifeReader(guess.question), (reader) => hearOnLife(reader, lines, depth))
      : hearOnCapture(guess, lines);
    const worth = hearing.state === 'agrees' ? worthOf(guess, hearing.problem) : 0;
    if (worth > 0) agreed.push({ guess, worth });
    heard.set(guess, hearing.state === 'agrees' && worth === 0 ? { state: 'idle' } : hearing);
  }

  const guesses = guessesOf(setup, lines);
  for (const guess of guesses) hear(guess, guess.group?.isOpen ? 'open-group' : 'quick');
  // What is left goes to the groups that a glance could not read.
  const unread = guesses.filter(
    (guess) => heard.get(guess)?.state === 'unknown' && guess.stake >= LEAST_STAKE,
  );
  const groups = unread.filter((guess) => unread.find(({ group }) => group === guess.group) === guess);
  for (const guess of groups.slice(0, LONG_HEARINGS)) hear(guess, guess.group?.isOpen ? 'step' : 'normal');

  const best = agreed.sort((a, b) => b.worth - a.worth).at(0);
  const likeliest = best?.guess ?? guesses.find((guess) => heard.get(guess)?.state !== 'idle');
  const hearing = likeliest && heard.get(likeliest);
  return likeliest && hearing ? { question: likeliest.question, group: likeliest.group, hearing } : null;
}
