import * as v from 'valibot';
import type { Point } from '../board/point.ts';
import { TRY_OUTCOMES } from '../drill/try.ts';
import { CAUSES } from '../findings/finding.ts';
import { LEVELS, MAX_TITLE } from '../problem/problem.ts';
import { HINTS, SETS, type Attempt } from '../study/attempt.ts';
import { DAY_MS } from '../study/day.ts';
import { OPPONENTS } from '../study/first-capture.ts';
import { QUIZZES, type Noticed, type Quiz } from '../study/quiz/quiz.ts';
import type { SetRequest } from '../study/sets.ts';
import { STARTS } from '../study/start.ts';
import type { Book, Contents, CourseProblem, Deal, Overview, Progress } from '../study/views.ts';
import { call } from './define.ts';
import { MAX_NAMED } from './problems.ts';
import {
  category,
  colour,
  integer,
  list,
  nothing,
  orientation,
  point,
  pointOrPass,
  position,
  problemIdSchema,
  question,
  text,
} from './values.ts';

const MAX_MOVES = 10_000;
const MAX_FIGHTS = 500;
const DAY_MINUTES = 24 * 60;

const level = v.picklist(LEVELS);
const problemIds = list(problemIdSchema, MAX_NAMED);
const randomId = text(64);
/** The page tells the time, since it notices a change of time zone and a running Node does not. */
const moment = { at: integer(DAY_MS, Date.UTC(9999, 0)), offset: integer(-DAY_MINUTES, DAY_MINUTES) };
const now = v.object(moment);
const book = integer(1);
const title = v.pipe(text(MAX_TITLE), v.trim(), v.nonEmpty());
const quiz = v.picklist(QUIZZES);
const fight = v.object({ question, line: list(pointOrPass, MAX_MOVES) });

const attempt: v.GenericSchema<Attempt> = v.object({
  ...moment,
  sitting: randomId,
  set: v.picklist(SETS),
  showing: randomId,
  step: integer(1),
  tryNumber: integer(1),
  problem: problemIdSchema,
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
  v.object({ set: v.picklist(['today', 'rush', 'basics']) }),
  v.object({ set: v.literal('mine'), cause: v.optional(v.picklist(CAUSES)) }),
  v.object({ set: v.literal('practice'), category: v.optional(category), level: v.optional(level) }),
  v.object({ set: v.literal('one'), problem: problemIdSchema }),
  v.object({ set: v.literal('book'), book, from: v.optional(problemIdSchema) }),
]);

export const studyContract = {
  'study.overview': call<Overview>()(now),
  /** Chooses a set's next problem, given those that it has shown and how many of them were solved. */
  'study.deal': call<Deal>()(
    v.object({
      now,
      request,
      seen: problemIds,
      solved: integer(0),
      interrupted: v.optional(problemIdSchema),
    }),
  ),
  /** A technique's course, and how far the student has come in it. */
  'study.course': call<CourseProblem[]>()(v.object({ now, category })),
  /** Adds a line to the log, unless it is there already or a guest is playing. */
  'study.record': call()(attempt),
  'study.suspend': call()(v.object({ problems: problemIds, suspended: v.boolean() })),
  'study.progress': call<Progress>()(now),
  /** Every try, as CSV. */
  'study.history': call<string>()(nothing),
  /** Works the schedule and the ratings out again from the log. */
  'study.rebuild': call()(nothing),
  /** Answers the first start's question, or with null takes the answer back. It is ignored once there is a history. */
  'study.start': call()(v.object({ now, start: v.nullable(v.picklist(STARTS)) })),

  'books.list': call<Book[]>()(nothing),
  'books.contents': call<Contents | null>()(book),
  'books.feed': call()(v.object({ book, feedsToday: v.boolean() })),
  'books.rename': call()(v.object({ book, title })),
  /** Notes the problem last played in a book, unless a guest is playing. */
  'books.keepPlace': call()(v.object({ book, problem: problemIdSchema })),
  'books.delete': call()(book),
  /** Adds problems to the set with this title, which is made if there is none. */
  'books.saveSet': call<{ book: number; added: number }>()(v.object({ title, problems: problemIds })),
  'books.takeFromSet': call()(v.object({ book, problems: problemIds })),

  /** `seen` names the problems or games that the sitting has used. Null if there is nothing to make one from. */
  'quiz.make': call<Quiz | null>()(v.object({ quiz, seen: problemIds })),
  'quiz.judge': call<Noticed>()(
    v.object({
      position,
      toPlay: colour,
      fights: list(fight, MAX_FIGHTS),
      move: point,
    }),
  ),
  'quiz.record': call()(v.object({ ...moment, showing: randomId, quiz, isRight: v.boolean() })),
  /** The opponent's move in first-capture Go, or null if it has none. */
  'firstCapture.reply': call<Point | null>()(
    v.object({ position, toPlay: colour, opponent: v.picklist(OPPONENTS) }),
  ),
};
