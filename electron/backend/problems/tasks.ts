import { opposite, type Colour } from '../../../core/board/colour.ts';
import type { Point } from '../../../core/board/point.ts';
import type { Position } from '../../../core/board/position.ts';
import { likeliestTargets } from '../../../core/reader/target.ts';
import { assess } from '../../../core/problem/assess.ts';
import type { Problem, ProblemEntry } from '../../../core/problem/problem.ts';
import { problemRecord } from '../../../core/problem/sgf/export.ts';
import { setupId } from '../../../core/problem/id.ts';
import { problemsFromRecord } from '../../../core/problem/sgf/import.ts';
import { setupsOf, type Setup } from '../../../core/problem/sgf/setups.ts';
import { isProblem } from '../../../core/record/kind.ts';
import { hasMove, positionAt } from '../../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import type { Correction, ProblemFile, Suspect } from '../../../db/problems/reread.ts';
import { eachReading } from '../files/read.ts';

const problemOfKey = (key: string | null): Problem | undefined =>
  parseSgf(key ?? '').records.flatMap((root) => problemsFromRecord(root).problems)[0];

function suspectOf({ position, toPlay, key, title }: Setup): Suspect {
  const isLone = key.children.length === 1 && hasMove(key.children[0]);
  const misread = isLone
    ? setupId({ position: positionAt(key, 1).position, toPlay: opposite(toPlay) })
    : null;
  return { key: makeSgf([key]), title, setup: setupId({ position, toPlay }), misread };
}

function suspectsIn({ name, bytes }: ProblemFile): Suspect[] {
  const suspects: Suspect[] = [];
  for (const { root } of eachReading(name, bytes))
    for (const setup of root && isProblem(root) ? setupsOf(root) : []) suspects.push(suspectOf(setup));
  return suspects;
}

export const problemsTasks = {
  assessProblem: assess,
  suggestTargets: ({ position, colour }: { position: Position; colour: Colour }): readonly Point[] =>
    likeliestTargets(position, colour),
  rereadKeys: (stored: readonly Problem[]): Problem[] =>
    stored.map((problem) => ({ ...(problemOfKey(problem.key) ?? problem), id: problem.id })),
  suspectsIn,
  correctSuspects: (suspects: readonly Suspect[]): Correction[] =>
    suspects.flatMap(({ key, title, misread }) => {
      const problem = problemOfKey(key);
      return problem ? { problem: { ...problem, title }, misread } : [];
    }),
  problemsAsSgf: (problems: readonly ProblemEntry[]): string => makeSgf(problems.map(problemRecord)),
};
