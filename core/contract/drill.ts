import * as v from 'valibot';
import type { Point } from '../board/point.ts';
import type { Outlook } from '../drill/judgement.ts';
import { MAX_TRY_MOVES, TRY_OUTCOMES, type Try } from '../drill/try.ts';
import { PROBLEM_GOALS } from '../problem/problem.ts';
import { call, job } from './define.ts';
import { integer, list, pointOrPass, question } from './values.ts';

/** More lines than `keyLines` ever gives. */
const MAX_KEY_LINES = 10_000;

const moves = list(pointOrPass, 2 * MAX_TRY_MOVES);
const keyLine = v.object({ moves, right: v.boolean(), comment: v.string() });
const task = v.object({
  ...question.entries,
  goal: v.nullable(v.picklist(PROBLEM_GOALS)),
  answers: moves,
  line: moves,
  key: list(keyLine, MAX_KEY_LINES),
  isKoEnough: v.boolean(),
  unmarked: v.boolean(),
});
const situation = v.object({ task, moves });

const turn = v.object({
  task,
  before: v.object({
    moves,
    outcome: v.picklist(TRY_OUTCOMES),
    mistake: v.nullable(integer(0)),
    detours: integer(0),
    isKo: v.boolean(),
  }),
  move: pointOrPass,
  seed: integer(0),
  foreseen: v.optional(moves),
});

export const drillContract = {
  /** Judges the student's move and answers it. */
  'drill.play': call<Try>()(turn),
  /** Reads ahead while the student thinks. */
  'drill.prepare': job()(task),
  'drill.hint': call<Point | null>()(situation),
  'drill.outlook': call<Outlook>()(situation),
};
