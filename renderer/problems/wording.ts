import type { Problem } from '../../core/problem/problem.ts';
import { m } from '../i18n/problems/index.ts';

/** "Black to capture", or "Black to play" where the problem's own file judges it. */
export const describeTask = ({
  targets,
  goal,
  toPlay,
}: Pick<Problem, 'targets' | 'goal' | 'toPlay'>): string =>
  m.tasks[targets.length > 0 ? goal : 'play'](toPlay);
