import { bestMove, outlookOf, playTurn, prepare } from '../../../core/drill/judge.ts';
import { stopsOf, type Stop } from '../../../core/katago/query.ts';
import { watched } from '../../../core/reader/search/watch.ts';
import { Line } from '../../../core/record/line.ts';
import { mainLine } from '../../../core/record/replay.ts';
import { parseSgf } from '../../../core/record/sgf.ts';
import { firstCaptureMove } from '../../../core/study/first-capture.ts';
import { judgeNotice, makeNoticeQuiz } from '../../../core/study/quiz/notice.ts';
import { makeLadderQuiz, makeLifeQuiz } from '../../../core/study/quiz/status.ts';
import { keepLocally } from '../../../db/backups.ts';
import { backUp, copyLibrary, restoreBackup, startAfresh } from '../../../db/restore.ts';
import { findingsTasks } from '../findings/tasks.ts';
import { libraryTasks } from '../library/tasks.ts';
import { problemsTasks } from '../problems/tasks.ts';
import { reviewTasks } from '../review/tasks.ts';
import { NEXT, type NodeCount, type Performer } from './operations.ts';

/** What an engine's thread can be asked, by name. An area with more than a few has a `tasks.ts` of its own. */
const tasks = {
  playTurn,
  prepareTask: prepare,
  bestMove,
  outlookOf,

  firstCaptureMove,
  judgeNotice,
  makeLadderQuiz,
  makeLifeQuiz,
  makeNoticeQuiz,

  stopsOfGame: ({ sgf }: { sgf: string }): Stop[] => stopsOf(new Line(mainLine(parseSgf(sgf).records[0]))),

  backUp: ({ file, reason }: { file: string; reason: 'daily' | 'manual' }): string => backUp(file, reason),
  copyLibrary: ({ from, to }: { from: string; to: string }): void => copyLibrary(from, to),
  keepLocally: ({ file, local }: { file: string; local: string }): void => keepLocally(file, local),
  restoreBackup: ({ file, backup }: { file: string; backup: string }): Promise<unknown> =>
    restoreBackup(file, backup),
  startAfresh,

  ...findingsTasks,
  ...libraryTasks,
  ...problemsTasks,
  ...reviewTasks,
};
export type Tasks = typeof tasks;

const byName: Readonly<Record<string, (input: never) => unknown>> = tasks;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

let generator: Generator | undefined;

const performTask: Performer = ({ name, input }) => {
  if (name === NEXT) return generator?.next();
  const output: unknown = Reflect.apply(byName[name], undefined, [input]);
  if (!isGenerator(output)) return output;
  generator = output;
  return generator.next();
};

/** Often enough for a count on the screen to look alive. */
const REPORT_MS = 100;

/** Performs tasks whose searches stop when the flag is raised, and report their nodes meanwhile. */
export const startEngine =
  (cancelFlag: Int32Array, report: (count: NodeCount) => void): Performer =>
  (order) => {
    let reportedAt = performance.now();
    const progress = (nodes: number): void => {
      if (performance.now() - reportedAt < REPORT_MS) return;
      reportedAt = performance.now();
      report({ nodes });
    };
    return watched({ isCancelled: () => Atomics.load(cancelFlag, 0) !== 0, progress }, () =>
      performTask(order),
    );
  };
