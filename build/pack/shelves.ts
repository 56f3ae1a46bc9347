import type { Form } from '../../core/miner/demand.ts';
import { isAtOnce } from '../../core/miner/worth.ts';
import type { ProblemCategory, ProblemGoal, SearchProblem } from '../../core/problem/problem.ts';
import { isQuiet, stepsOf } from '../../core/reader/steps.ts';

/** The throw-in, its capture, and the snap. */
const SNAPBACK_PLIES = 3;
/** The net, a push and a block, the other push, and the capture. */
const NET_PLIES = 5;

export function formOf(problem: Omit<SearchProblem, 'id'>): Form {
  const { goal, category, targets, tags, line } = problem;
  if (problem.enclosure) return 'plain';
  if (isAtOnce(problem)) return 'at once';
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
  /** By level, from 1: the places that are kept however long they take to fill. */
  readonly least?: readonly number[];
  /** How many lines may make the same figure, where the form leaves room for few. */
  readonly alike?: number;
}

/** One kind of problem, and how much of the pack it is to be. */
export interface Shelf extends Room {
  readonly goal: ProblemGoal;
  readonly category: ProblemCategory;
  readonly form: Form;
}

const shelf = (goal: ProblemGoal, category: ProblemCategory, form: Form, room: Room): Shelf => ({
  goal,
  category,
  form,
  ...room,
});

export const SHELVES: readonly Shelf[] = [
  shelf('capture', 'basic', 'at once', { total: 48, alike: 5 }),
  shelf('capture', 'basic', 'plain', { total: 200, alike: 20 }),
  shelf('capture', 'basic', 'double', { total: 20, alike: 20 }),
  shelf('capture', 'oi-otoshi', 'plain', { total: 130 }),
  shelf('capture', 'oi-otoshi', 'prepared', { total: 70, alike: 20 }),
  shelf('capture', 'utte-gaeshi', 'plain', { total: 100, alike: 100 }),
  shelf('capture', 'utte-gaeshi', 'prepared', { total: 72, alike: 25 }),
  shelf('capture', 'geta', 'plain', { total: 55, alike: 55 }),
  shelf('capture', 'geta', 'prepared', { total: 62, alike: 30 }),
  shelf('capture', 'geta', 'wide', { total: 70, alike: 20 }),
  shelf('capture', 'shicho', 'plain', { total: 175 }),
  shelf('escape', 'basic', 'plain', { total: 180, alike: 20 }),
  shelf('escape', 'oi-otoshi', 'plain', { total: 70, alike: 30 }),
  shelf('escape', 'utte-gaeshi', 'plain', { total: 35, alike: 30 }),
  shelf('escape', 'geta', 'plain', { total: 8 }),
  shelf('escape', 'shicho', 'plain', { total: 40, alike: 30 }),
  shelf('kill', 'life-and-death', 'plain', { total: 520, least: [40, 90, 140, 135, 105], alike: 40 }),
  shelf('live', 'life-and-death', 'plain', { total: 530, least: [60, 100, 140, 130, 95], alike: 40 }),
  shelf('capture', 'semeai', 'plain', { total: 265, least: [20, 40, 40, 25, 40] }),
];

/** No local shape has more than this share of its category. */
export const MOST_OF_A_SHAPE = 0.05;

export const placesIn = (category: ProblemCategory | null): number =>
  SHELVES.reduce((sum, each) => sum + (each.category === category ? each.total : 0), 0);
