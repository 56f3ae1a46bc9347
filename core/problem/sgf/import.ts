import type { FaultData } from '../../fault.ts';
import { makeSgf } from '../../record/sgf.ts';
import type { GameNode } from '../../record/tree.ts';
import type { NewProblem } from '../entry.ts';
import { poseSetup } from './pose.ts';
import { setupsOf } from './setups.ts';

export interface Imported {
  readonly problems: NewProblem[];
  readonly messages: FaultData[];
}

/** Reads a record that `isProblem`, and puts each of its problems to the reader. `collection` names its file. */
export function problemsFromRecord(root: GameNode, collection: string | null = null): Imported {
  const imported: Imported = { problems: [], messages: [] };
  for (const setup of setupsOf(root)) {
    const { problem, messages } = poseSetup(setup);
    imported.problems.push({ ...problem, title: setup.title, collection, key: makeSgf([setup.key]) });
    imported.messages.push(...messages);
  }
  return imported;
}
