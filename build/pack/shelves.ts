import type { Category, Goal } from '../../core/reader/question.ts';
import type { Form } from '../../core/miner/demand.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { isQuiet, stepsOf } from '../../core/reader/steps.ts';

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

interface Room {
  readonly total: number;
  /** By level, from 1: the places that are kept however long they take to fill, and the most that may be taken. */
  readonly least?: readonly number[];
  readonly most?: readonly number[];
  /** How many lines may make the same figure, where the form leaves room for few. */
  readonly alike?: number;
}

/** One kind of problem, and how much of the pack it is to be. */
export interface Shelf extends Room {
  readonly goal: Goal;
  readonly categories: readonly Category[];
  readonly form: Form;
}

const captures = (category: Category, form: Form, room: Room): Shelf => ({
  goal: 'capture',
  categories: [category],
  form,
  ...room,
});

export const SHELVES: readonly Shelf[] = [
  captures('basic', 'plain', { total: 200, least: [18, 18, 18, 3], most: [60, 65, 60, 35], alike: 20 }),
  captures('basic', 'double', { total: 35, alike: 20 }),
  captures('oi-otoshi', 'plain', { total: 130, least: [30, 18], most: [55, 70] }),
  captures('oi-otoshi', 'prepared', { total: 70, least: [0, 0, 18, 3], alike: 20 }),
  captures('utte-gaeshi', 'plain', { total: 100, least: [30, 18], alike: 100 }),
  captures('utte-gaeshi', 'prepared', { total: 65, least: [0, 0, 18, 3], alike: 25 }),
  captures('geta', 'plain', { total: 65, least: [30, 18], alike: 65 }),
  captures('geta', 'prepared', { total: 30 }),
  captures('geta', 'wide', { total: 80, least: [0, 0, 18, 3] }),
  captures('shicho', 'plain', { total: 175, least: [18, 18, 18, 3], most: [55, 70, 55, 35] }),
  // Stones that can get out of a ladder, a net or a snapback can do it in two ways, or with nothing to tempt them.
  { goal: 'escape', categories: ['basic', 'oi-otoshi'], form: 'plain', total: 105, most: [45] },
];
