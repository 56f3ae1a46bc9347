import { bestMove, outlookOf, playTurn, prepare } from '../../../core/drill/judge.ts';

export const drillTasks = { playTurn, bestMove, outlookOf, prepareTask: prepare };
