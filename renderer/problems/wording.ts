import type { Colour } from '../../core/board/colour.ts';
import type { Figure } from '../../core/problem/figure.ts';
import { keyPrompt } from '../../core/problem/key.ts';
import { goalIn, type ProblemEntry, type ProblemGoal } from '../../core/problem/problem.ts';
import { common } from '../i18n/common/index.ts';
import { formatList } from '../i18n/format.ts';
import { m } from '../i18n/problems/index.ts';

/** "Black to capture", or "Black to play" where the problem's own file judges it. */
export const describeTask = ({ goal, toPlay }: { goal?: ProblemGoal | null; toPlay: Colour }): string =>
  m.tasks[goal ?? 'play'](toPlay);

const NAMES_THE_SIDE = /^\W*(?:black|white) to\b|^[黑黒白][先番]|^[흑백]선/i;

/** An author's question stands alone if it says who plays, and otherwise follows ours. */
export function questionCaption(problem: ProblemEntry): string {
  const task = describeTask(problem);
  const prompt = problem.judge === 'file' ? keyPrompt(problem.key) : '';
  return NAMES_THE_SIDE.test(prompt) ? prompt : [task, prompt].filter(Boolean).join(' · ');
}

export function answerCaption(problem: ProblemEntry, figure: Figure, isCut: boolean): string {
  const { category, answers } = problem;
  if (answers.length === 0) return m.noAnswer;
  const { notes, others } = figure;
  const all = [
    // An escape is filed under the capture that it prevents, which its answer does not show.
    goalIn(problem) === 'capture' && category && common.categories[category],
    ...notes.map(({ move, at }) => (at === null ? m.sheet.pass(move) : m.sheet.at(move, at))),
    isCut && m.sheet.goesOn,
    others.length > 0 && m.sheet.alsoAt(formatList(others.map(String))),
    others.length === 0 && answers.length > 1 && m.sheet.also(answers.length - 1),
  ];
  return all.filter(Boolean).join(' · ');
}
