import type { Point } from '../board/point.ts';
import { bestDefence, captureLine, escapeLine } from '../reader/line.ts';
import { goalOf, type Category, type Question } from '../reader/question.ts';
import { directDefences } from '../reader/replies.ts';
import { libertiesAfter } from '../reader/steps.ts';
import { nameLine } from '../reader/technique.ts';
import type { SearchProblem } from '../problem/problem.ts';
import { levelOf } from '../problem/level.ts';
import { hasRival, showsTechnique, withOtherSideToPlay } from './worth.ts';

/** Where even the second best extension gains this many liberties, there is no one way out to find. */
const ROOMY = 4;

/** A problem as far as one quick line shows it. Its one answer is that line's first move. */
export interface Draft extends Omit<SearchProblem, 'id'> {
  readonly category: Category;
  /** The capture that is played, or prevented. */
  readonly threat: readonly Point[];
}

/** Null unless the line shows a technique plainly. */
export function captureDraft(
  attack: Question,
  threat: readonly Point[] = captureLine(attack, 'quick'),
): Draft | null {
  const technique = nameLine(attack, threat);
  if (threat.length === 0 || !showsTechnique(attack, threat, technique.category)) return null;
  const answers = threat.slice(0, 1);
  return {
    ...attack,
    ...technique,
    judge: 'search',
    key: null,
    goal: 'capture',
    answers,
    line: threat,
    threat,
    level: levelOf(attack, threat, answers),
  };
}

/** The same fight with the defender to play. Null unless he seems to have just one move. */
export function escapeDraft(capture: Draft): Draft | null {
  const question = withOtherSideToPlay(capture);
  const [, second] = directDefences(question);
  if (second && libertiesAfter(second) >= ROOMY) return null;
  const first = bestDefence(question, 'quick');
  if (first === null || hasRival(question, first)) return null;
  const line = escapeLine(question, 'quick');
  if (line.length === 0) return null;
  const answers = line.slice(0, 1);
  return { ...capture, ...question, goal: 'escape', answers, line, level: levelOf(question, line, answers) };
}

/** Drafts a question that is known to be unsettled, under either goal. */
export function draftOf(question: Question): Draft | null {
  if (goalOf(question) === 'capture') return captureDraft(question);
  const capture = captureDraft(withOtherSideToPlay(question));
  return capture && escapeDraft(capture);
}
