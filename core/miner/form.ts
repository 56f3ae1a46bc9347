import { isQuiet, stepsOf } from '../reader/steps.ts';
import type { SearchProblem } from '../problem/problem.ts';

/**
 * The ways in which a category's problems differ at heart. In a `plain` one the technique is the first move.
 * A `prepared` one needs an atari or a throw-in first, a `wide` net leaves more room than the classic one,
 * and a `double` atari has two targets.
 */
export type Form = 'plain' | 'prepared' | 'wide' | 'double';

/** The throw-in, its capture, and the snap. */
const SNAPBACK_PLIES = 3;
/** The net, a push and a block, the other push, and the capture. */
const NET_PLIES = 5;

export function formOf(problem: Omit<SearchProblem, 'id'>): Form {
  const { goal, category, targets, tags, line } = problem;
  if (targets.length > 1) return 'double';
  if (goal === 'escape') return 'plain';
  if (category === 'oi-otoshi') return tags.includes('throw-in') ? 'prepared' : 'plain';
  if (category === 'utte-gaeshi') return line.length > SNAPBACK_PLIES ? 'prepared' : 'plain';
  if (category !== 'geta') return 'plain';
  if (!isQuiet(stepsOf(problem, line.slice(0, 1))[0])) return 'prepared';
  return line.length > NET_PLIES ? 'wide' : 'plain';
}
