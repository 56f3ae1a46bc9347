import * as v from 'valibot';
import type { Area, Point } from '../board/point.ts';
import type { Assessment } from '../problem/assess.ts';
import {
  LEVELS,
  MAX_TITLE,
  PROBLEM_GOALS,
  SOURCES,
  type ProblemEntry,
  type ProblemGoal,
  type Source,
} from '../problem/problem.ts';
import { PROBLEM_STATUSES, type ProblemStatus } from '../study/attempt.ts';
import { call, job } from './define.ts';
import { category, list, nothing, problemIdSchema, question, text, type FileHandle } from './values.ts';

/** The most problems that one request may fetch whole, and the most that one may name. */
export const MAX_FETCHED = 500;
export const MAX_NAMED = 1_000_000;

const filter = v.object({
  source: v.optional(v.picklist(SOURCES)),
  /** `other` is a problem with no technique to name. */
  category: v.optional(v.union([category, v.literal('other')])),
  level: v.optional(v.picklist(LEVELS)),
  status: v.optional(v.picklist(PROBLEM_STATUSES)),
  collection: v.optional(text(4096)),
});
export type ProblemFilter = v.InferOutput<typeof filter>;

/** What the grid shows of a problem. It holds nothing of the answer. */
export interface ProblemCard extends Omit<ProblemEntry, 'answers' | 'line' | 'key' | 'tags'> {
  readonly goal: ProblemGoal | null;
  readonly targets: readonly Point[];
  readonly crop: Area | null;
  readonly status: ProblemStatus;
  readonly isAnswered: boolean;
  /** It comes from a game, and the mistake was the user's. */
  readonly isOwnMiss: boolean;
}

export interface ProblemFacets {
  readonly counts: Readonly<Record<Source, number>>;
  readonly collections: readonly string[];
}

/** How far the reader has come with the imported problems, since it last had none to check. */
export interface Checks {
  readonly done: number;
  readonly waiting: number;
}

const sketch = v.object({ ...question.entries, goal: v.picklist(PROBLEM_GOALS) });

export interface SavedProblem {
  readonly id: string;
  /** False if another problem of the user's own is the same, in whatever orientation. `id` is then that one's. */
  readonly isStored: boolean;
}

export const problemsContract = {
  'problems.shelf': call<ProblemFacets>()(nothing),
  /** The ids of every match, in the order of the grid. */
  'problems.find': call<string[]>()(filter),
  'problems.cards': call<ProblemCard[]>()(list(problemIdSchema, MAX_FETCHED)),
  /** An id that is not there is left out. */
  'problems.get': call<ProblemEntry[]>()(list(problemIdSchema, MAX_FETCHED)),
  /** Answers once the problems that an earlier release imported have all been read by today's rules. */
  'problems.reread': call<undefined>()(nothing),
  /** Ends once the reader has checked every imported problem. The app does so by itself, in the background. */
  'problems.check': job()(nothing),
  'problems.checks': call<Checks>()(nothing),
  'problems.assess': job<Assessment>()(sketch),
  'problems.suggestTargets': call<readonly Point[]>()(sketch),
  /** `replaces` is the problem that was being edited; it goes if it is the user's own, or had no answer. */
  'problems.save': call<SavedProblem>()(
    v.object({ sketch, title: text(MAX_TITLE), replaces: v.nullable(problemIdSchema) }),
  ),
  /** Deletes those that are the user's own or imported, and returns how many. */
  'problems.delete': call<number>()(list(problemIdSchema, MAX_NAMED)),
  /** One SGF collection, in a temporary file. */
  'problems.export': job<FileHandle>()(
    v.object({ ids: list(problemIdSchema, MAX_NAMED), name: text(MAX_TITLE) }),
  ),
};
