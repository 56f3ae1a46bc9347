import type { Colour } from '../../core/board/colour.ts';
import type { ProblemGoal } from '../../core/problem/problem.ts';
import { m } from '../i18n/problems/index.ts';

/** "Black to capture", or "Black to play" where the problem's own file judges it. */
export const describeTask = ({ goal, toPlay }: { goal?: ProblemGoal | null; toPlay: Colour }): string =>
  m.tasks[goal ?? 'play'](toPlay);
