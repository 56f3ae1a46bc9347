import { bestMove, outlookOf, playTurn } from '../../../core/drill/judge.ts';

export const drillTasks = { playTurn, bestMove, outlookOf };
