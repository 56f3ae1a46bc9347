import type { Colour } from '../../../core/board/colour.ts';
import type { Point } from '../../../core/board/point.ts';
import type { Position } from '../../../core/board/position.ts';
import { likeliestTargets } from '../../../core/reader/target.ts';
import { assess } from '../../../core/problem/assess.ts';
import type { ProblemEntry } from '../../../core/problem/entry.ts';
import { problemRecord } from '../../../core/problem/sgf/export.ts';
import { makeSgf } from '../../../core/record/sgf.ts';

export const problemsTasks = {
  assessProblem: assess,
  suggestTargets: ({ position, colour }: { position: Position; colour: Colour }): readonly Point[] =>
    likeliestTargets(position, colour),
  problemsAsSgf: (problems: readonly ProblemEntry[]): string => makeSgf(problems.map(problemRecord)),
};
