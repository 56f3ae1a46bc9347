import { opposite } from '../../../core/board/colour.ts';
import type { Point } from '../../../core/board/point.ts';
import { chooseQuestion, largestGroup } from '../../../core/reader/choose.ts';
import { likeliestTargets } from '../../../core/reader/target.ts';
import { assessSketch } from '../../../core/problem/assess.ts';
import { targetColour, type Sketch } from '../../../core/problem/edit.ts';
import type { Problem, ProblemEntry } from '../../../core/problem/problem.ts';
import { problemRecord } from '../../../core/problem/sgf/export.ts';
import { setupId } from '../../../core/problem/id.ts';
import { checkedProblem, uncheckedProblem } from '../../../core/problem/sgf/import.ts';
import { setupsOf, type Setup } from '../../../core/problem/sgf/setups.ts';
import { isProblem } from '../../../core/record/kind.ts';
import { hasMove, positionAt } from '../../../core/record/replay.ts';
import { makeSgf, parseSgf } from '../../../core/record/sgf.ts';
import type { Correction, ProblemFile, OldReading } from '../../../db/problems/reread.ts';
import { eachReading } from '../files/read.ts';

const setupOfKey = (key: string | null): Setup | undefined =>
  parseSgf(key ?? '')
    .records.flatMap(setupsOf)
    .at(0);

/** A stored problem, made anew from its key under the id that it has. */
function remake(stored: Problem, make: (setup: Setup) => Problem): Problem {
  const setup = setupOfKey(stored.key);
  return setup ? { ...make(setup), id: stored.id } : stored;
}

function suggestTargets(sketch: Sketch): readonly Point[] {
  const { position, toPlay, goal } = sketch;
  if (goal !== 'kill' && goal !== 'live') return likeliestTargets(position, targetColour(sketch));
  const chosen = chooseQuestion(position, toPlay, { effort: 'quick', goal })?.question;
  return (chosen ?? largestGroup(position, targetColour(sketch)))?.targets ?? [];
}

function suspectOf({ position, toPlay, key, title }: Setup): OldReading {
  const isLone = key.children.length === 1 && hasMove(key.children[0]);
  const misread = isLone
    ? setupId({ position: positionAt(key, 1).position, toPlay: opposite(toPlay) })
    : null;
  return { key: makeSgf([key]), title, setup: setupId({ position, toPlay }), misread };
}

function suspectsIn({ name, bytes }: ProblemFile): OldReading[] {
  const suspects: OldReading[] = [];
  for (const { root } of eachReading(name, bytes))
    for (const setup of root && isProblem(root) ? setupsOf(root) : []) suspects.push(suspectOf(setup));
  return suspects;
}

export const problemsTasks = {
  assessSketch,
  suggestTargets,
  checkKey: (stored: Problem): Problem => remake(stored, checkedProblem),
  rereadKeys: (stored: readonly Problem[]): Problem[] =>
    stored.map((problem) => remake(problem, uncheckedProblem)),
  suspectsIn,
  correctSuspects: (suspects: readonly OldReading[]): Correction[] =>
    suspects.flatMap(({ key, title, misread }) => {
      const setup = setupOfKey(key);
      return setup ? { problem: { ...uncheckedProblem(setup), title }, misread } : [];
    }),
  problemsAsSgf: (problems: readonly ProblemEntry[]): string => makeSgf(problems.map(problemRecord)),
};
