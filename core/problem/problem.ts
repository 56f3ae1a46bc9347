import { chainsAt } from '../board/chain.ts';
import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import type { FaultData } from '../fault.ts';
import { LIFE_CATEGORIES, LIFE_GOALS, type Enclosure } from '../reader/life/question.ts';
import { CATEGORIES, GOALS, type Question } from '../reader/question.ts';

/** The five ways to capture come first, wherever categories are listed. */
export const PROBLEM_CATEGORIES = [...CATEGORIES, ...LIFE_CATEGORIES] as const;
export type ProblemCategory = (typeof PROBLEM_CATEGORIES)[number];

/** To win a capturing race is to `capture`. */
export const PROBLEM_GOALS = [...GOALS, ...LIFE_GOALS] as const;
export type ProblemGoal = (typeof PROBLEM_GOALS)[number];

/** A question of either kind: about a group's life if it has an enclosure, and else about a chain's capture. */
export interface AnyQuestion extends Question {
  readonly enclosure?: Enclosure;
}

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

interface Common {
  /** Comes from the stones and what is asked, whatever the orientation and colour. */
  readonly id: string;
  readonly position: Position;
  readonly toPlay: Colour;
  /** Null where there is no technique to name. */
  readonly category: ProblemCategory | null;
  readonly tags: readonly string[];
  /** Every first move that works. */
  readonly answers: readonly Point[];
  /** The main line: `toPlay` first, then the colours in turn. */
  readonly line: readonly Point[];
  readonly level: Level;
}

/** A question that the reader can answer. It judges every move of which the key, if any, says nothing. */
export interface SearchProblem extends Common, AnyQuestion {
  readonly judge: 'search';
  readonly goal: ProblemGoal;
  /** The author's lines, as an SGF record with the position as its setup. Null unless it was imported. */
  readonly key: string | null;
}

/** Where the reader and an author differ, on the question that the problem most likely asks. */
export interface Disagreement {
  readonly targets: readonly Point[];
  readonly goal: ProblemGoal;
  /** The author marked these stones himself. Otherwise the fault may be in the reader's guess. */
  readonly isStated: boolean;
  readonly messages: readonly FaultData[];
}

/** An imported problem that its author's lines alone judge. */
export interface FileProblem extends Common {
  readonly judge: 'file';
  readonly key: string;
  readonly disagreement?: Disagreement;
}

export type Problem = SearchProblem | FileProblem;

/** What the reader is asked, or null where the file judges. */
export const goalIn = (problem: Problem): ProblemGoal | null =>
  problem.judge === 'search' ? problem.goal : null;

/** The stones to mark on the board. */
export const targetsOf = (problem: Problem): readonly Point[] =>
  problem.judge === 'search' ? problem.targets : [];

/** One stone for each chain that has a stone on any of the points. */
export const targetsAt = (position: Position, points: readonly Point[]): Point[] =>
  chainsAt(position, points).map(({ stones }) => stones[0]);

/** Every stone of the target chains. */
export const targetStones = ({ position, targets }: Pick<Question, 'position' | 'targets'>): Point[] =>
  chainsAt(position, targets).flatMap(({ stones }) => stones);

/** The bundled pack, findings in the user's games, SGF collections, and the editor. */
export const SOURCES = ['pack', 'mine', 'imported', 'own'] as const;
export type Source = (typeof SOURCES)[number];

export const MAX_TITLE = 200;

/** Where the library keeps a problem. */
export interface Filing {
  readonly source: Source;
  readonly title: string | null;
  /** The name of the file that it was imported from. */
  readonly collection: string | null;
}

export type ProblemEntry = Problem & Filing;
export type NewProblem = Problem &
  Partial<Pick<Filing, 'title' | 'collection'>> & {
    /** The part of its collection that it was in. */
    readonly chapter?: string | null;
  };
