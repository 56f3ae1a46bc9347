import * as v from 'valibot';
import { TRY_OUTCOMES } from '../drill/try.ts';
import { CAUSES } from '../findings/finding.ts';
import { LEVELS } from '../problem/problem.ts';
import { CATEGORIES } from '../reader/question.ts';
import { HINTS, SETS, type Attempt } from '../study/attempt.ts';
import { DAY_MS } from '../study/day.ts';
import type { SetRequest } from '../study/sets.ts';
import type { CourseProblem, Deal, Overview, Progress } from '../study/views.ts';
import { call } from './define.ts';
import { MAX_NAMED } from './problems.ts';
import { category, integer, list, nothing, orientation, problemId, text } from './values.ts';

const taught = v.picklist(CATEGORIES);
const MAX_MOVES = 10_000;
const DAY_MINUTES = 24 * 60;

const level = v.picklist(LEVELS);
const problemIds = list(problemId, MAX_NAMED);
const randomId = text(64);
/** The page tells the time, since it notices a change of time zone and a running Node does not. */
const moment = { at: integer(DAY_MS, Date.UTC(9999, 0)), offset: integer(-DAY_MINUTES, DAY_MINUTES) };
const now = v.object(moment);

const attempt: v.GenericSchema<Attempt> = v.object({
  ...moment,
  sitting: randomId,
  set: v.picklist(SETS),
  showing: randomId,
  step: integer(1),
  tryNumber: integer(1),
  problem: problemId,
  category: v.nullable(category),
  level,
  mine: v.boolean(),
  orientation,
  unmarked: v.boolean(),
  blind: v.boolean(),
  outcome: v.picklist(TRY_OUTCOMES),
  moves: list(v.pipe(v.string(), v.regex(/^([A-Z]\d{1,2}|pass)$/)), MAX_MOVES),
  hints: integer(0, HINTS.length),
  durationMs: integer(0),
});

const request: v.GenericSchema<SetRequest> = v.variant('set', [
  v.object({ set: v.picklist(['today', 'rush']) }),
  v.object({ set: v.literal('mine'), cause: v.optional(v.picklist(CAUSES)) }),
  v.object({ set: v.literal('practice'), category: v.optional(category), level: v.optional(level) }),
  v.object({ set: v.literal('one'), problem: problemId }),
]);

export const studyContract = {
  'study.overview': call<Overview>()(now),
  /** Chooses a set's next problem, given those that it has shown and how many of them were solved. */
  'study.deal': call<Deal>()(
    v.object({ now, request, seen: problemIds, solved: integer(0), interrupted: v.optional(problemId) }),
  ),
  /** A technique's course, and how far the student has come in it. */
  'study.course': call<CourseProblem[]>()(v.object({ now, category: taught })),
  /** Adds a line to the log, unless it is there already or a guest is playing. */
  'study.record': call()(attempt),
  'study.suspend': call()(v.object({ problems: problemIds, suspended: v.boolean() })),
  'study.progress': call<Progress>()(now),
  /** Every try, as CSV. */
  'study.history': call<string>()(nothing),
  /** Works the schedule and the ratings out again from the log. */
  'study.rebuild': call()(nothing),
};
