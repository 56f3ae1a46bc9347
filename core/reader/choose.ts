import { opposite, type Colour } from '../board/colour.ts';
import type { Position } from '../board/position.ts';
import { candidateQuestions, stakeOf, type AnsweredQuestion, type CandidateQuestion } from './candidates.ts';
import { groupsOf, type EnclosedGroup } from './life/enclose.ts';
import { Layout } from './life/layout.ts';
import { isLifeQuestion, type LifeGoalName } from './life/question.ts';
import { LifeReader, SharedBudget } from './life/reader.ts';
import { solveLife } from './life/solve.ts';
import type { Effort } from './question.ts';

/** What an answer leaves of its question's stake: a ko, and by the number of first moves. A composer leaves one or two. */
const KO_SHARE = 0.6;
const ANSWER_SHARES = [0, 1, 0.85, 0.65, 0.45, 0.3, 0.2, 0.15, 0.1, 0.05, 0.05, 0.05, 0];
/** A question with less than this share of another's stake, on the same points, is only a step in the other. */
const STEP_SHARE = 0.75;
/** Every question gets these nodes before any gets more. The largest that is still open then gets this share of the rest. */
const FIRST_NODES = 12_000;
const LION_SHARE = 0.8;

interface Chosen {
  readonly candidate: CandidateQuestion;
  readonly answer: AnsweredQuestion;
  readonly worth: number;
}

function worthOf({ stake }: CandidateQuestion, { solution: { verdict, moves } }: AnsweredQuestion): number {
  return (
    stake *
    (verdict === 'ko' ? KO_SHARE : 1) *
    ANSWER_SHARES[Math.min(moves.length, ANSWER_SHARES.length - 1)]
  );
}

function isStepIn(
  { question, stake }: CandidateQuestion,
  { group, stake: greater }: CandidateQuestion,
): boolean {
  if (!group || group.isOpen || stake >= STEP_SHARE * greater) return false;
  return question.targets.every((target) => group.enclosure.area.includes(target));
}

/**
 * The question that a diagram with no marks is most likely asking, with its answer: of those whose result depends
 * on who moves first, the one with most at stake and the fewest answers. If a group too hard to read could be the
 * point, that is the question, and its verdict is `unknown`. Null if nothing is at stake.
 */
export function chooseQuestion(
  position: Position,
  toPlay: Colour,
  { effort = 'normal', goal }: { effort?: Effort; goal?: LifeGoalName } = {},
): AnsweredQuestion | null {
  const budget = new SharedBudget(effort);
  const candidates = candidateQuestions(position, toPlay, effort, budget).filter(
    ({ group }) => !goal || (group !== null && (group.colour === toPlay) === (goal === 'live')),
  );
  const chosen: Chosen[] = [];
  // To catch a part of a group is to fail, where the whole can be killed, if only in a ko.
  const isOutdone = ({ stake, group }: CandidateQuestion): boolean =>
    chosen.some(
      ({ worth, candidate }) =>
        stake <= worth || (group?.colour === opposite(toPlay) && candidate.group === group),
    );
  /** Asks each in turn, but for the steps in one that stays unread. Returns those two kinds. */
  const askAll = (
    asked: readonly CandidateQuestion[],
    nodes: (candidate: CandidateQuestion) => number,
  ): CandidateQuestion[] => {
    const unread: CandidateQuestion[] = [];
    for (const candidate of asked) {
      const waits = unread.some((greater) => isStepIn(candidate, greater));
      const answer = isOutdone(candidate) ? null : waits ? 'unknown' : candidate.ask(nodes(candidate));
      if (answer === 'unknown') unread.push(candidate);
      else if (answer && worthOf(candidate, answer) > 0)
        chosen.push({ candidate, answer, worth: worthOf(candidate, answer) });
    }
    return unread;
  };
  // A long search is not worth it for a question that could hardly beat the best answer in hand.
  const isWorthMore = ({ stake }: CandidateQuestion): boolean =>
    chosen.every(({ worth }) => worth < STEP_SHARE * stake);
  const open = askAll(candidates, () => FIRST_NODES).filter(isWorthMore);
  const hasRival = (candidate: CandidateQuestion): boolean =>
    open.slice(open.indexOf(candidate) + 1).some((other) => other.group && !isStepIn(other, candidate));
  const unread = askAll(open, (candidate) => budget.left * (hasRival(candidate) ? LION_SHARE : 1));

  // Nothing is gained inside a group that dies anyway.
  const doomed = candidates.filter(
    (each) =>
      each.isDoomed() && isLifeQuestion(each.question) && each.question.enclosure === each.group?.enclosure,
  );
  const best = chosen
    .filter(({ candidate }) => !doomed.some((greater) => isStepIn(candidate, greater)))
    .sort((a, b) => b.worth - a.worth)
    .at(0);
  const hard = unread.find((each) => each.group && (best ? isStepIn(best.candidate, each) : true));
  if (!hard || !isLifeQuestion(hard.question)) return best?.answer ?? null;
  const reader = new LifeReader(hard.question);
  reader.budget = 0;
  return { question: hard.question, solution: solveLife(reader) };
}

/** The largest group of one colour that is shut in. */
export const largestGroup = (position: Position, colour: Colour): EnclosedGroup | undefined =>
  groupsOf(new Layout(position))
    .filter((group) => group.colour === colour && !group.isOpen && !group.isInEye)
    .sort((a, b) => stakeOf(b) - stakeOf(a))
    .at(0);
