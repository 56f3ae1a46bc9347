import { Fault, reviveFault } from '../../../core/fault.ts';
import { forExport, makeSgf, sgfReadings } from '../../../core/record/sgf.ts';
import { prepareGame, type PreparedGame } from '../../../db/library/prepare.ts';
import type { Original } from '../../../db/library/records.ts';
import { eachReading } from '../files/read.ts';
import { importBatches } from './batches.ts';
import { finishedFiles, scanFolder } from './scan.ts';

/** For a record from the page. One that does not read cleanly would lose something, so it is refused. */
function prepareSgf(sgf: string): PreparedGame {
  const [reading, another] = sgfReadings(sgf);
  if (reading?.messages[0]) throw reviveFault(reading.messages[0]);
  if (!reading?.root || another)
    throw new Fault('library.notOneGame', 'The text must be exactly one SGF game.');
  return prepareGame(reading.root);
}

function originalSgf({ name, bytes, record }: Original): string {
  let index = 0;
  for (const { root } of eachReading(name, bytes)) {
    if (root && index++ === record) return makeSgf([forExport(root)]);
  }
  throw new Fault('library.noOriginal', `The game can no longer be found in ${name}.`);
}

export const libraryTasks = {
  finishedFiles,
  importBatches,
  originalSgf,
  prepareSgf,
  scanFolder,
};
