import { bestMove, outlookOf } from '../../../core/problem/judge/advice.ts';
import { judge } from '../../../core/problem/judge/judge.ts';
import { courseProblems } from '../../../db/pack/index.ts';

export const drillTasks = { judge, bestMove, outlookOf, courseProblems };
