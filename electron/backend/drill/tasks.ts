import { bestMove, outlookOf } from '../../../core/drill/advice.ts';
import { judge } from '../../../core/drill/judge.ts';
import { courseProblems } from '../../../db/pack/index.ts';

export const drillTasks = { judge, bestMove, outlookOf, courseProblems };
