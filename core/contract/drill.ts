import * as v from 'valibot';
import type { Point } from '../board/point.ts';
import type { Outlook } from '../drill/advice.ts';
import type { Judgement } from '../drill/judgement.ts';
import { MAX_MOVES } from '../drill/try.ts';
import type { SearchProblem } from '../problem/problem.ts';
import { call } from './define.ts';
import { category, integer, list, pointOrPass, question } from './values.ts';

/** More lines than `keyLines` ever gives. */
const MAX_KEY_LINES = 10_000;

const moves = list(pointOrPass, 2 * MAX_MOVES);
const keyLine = v.object({ moves, right: v.boolean(), comment: v.string() });
const task = v.object({
  ...question.entries,
  answers: moves,
  line: moves,
  key: list(keyLine, MAX_KEY_LINES),
  unmarked: v.boolean(),
});
const situation = v.object({ task, moves });

export const drillContract = {
  'drill.judge': call<Judgement>()(
    v.object({
      ...situation.entries,
      seed: integer(0),
      playingOn: v.optional(v.boolean()),
      outOfPatience: v.optional(v.boolean()),
      proposed: v.optional(pointOrPass),
    }),
  ),
  'drill.hint': call<Point | null>()(situation),
  'drill.outlook': call<Outlook>()(situation),
  'drill.course': call<SearchProblem[]>()(category),
};
