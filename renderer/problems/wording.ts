import type { Colour } from '../../core/board/colour.ts';
import type { Goal } from '../../core/reader/question.ts';
import { m } from '../i18n/problems/index.ts';

/** "Black to capture", or "Black to play" where the problem's own file judges it. */
export const describeTask = ({ goal, toPlay }: { goal?: Goal | null; toPlay: Colour }): string =>
  m.tasks[goal ?? 'play'](toPlay);
