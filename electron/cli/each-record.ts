import { makeFaultData } from '../../core/fault.ts';
import type { GameNode } from '../../core/record/tree.ts';
import { walkReadings } from '../backend/files/read.ts';
import { walkPath } from '../backend/files/walk.ts';
import { complain, warn } from './context.ts';

/**
 * Visits each record of a file, a zip or a folder, numbered from 1. What cannot be read, and what the visit
 * throws, is reported under the file's name, and the rest goes on. It yields to the event loop between
 * records, so that a closed pipe can end the command.
 */
export async function eachRecord(
  file: string,
  visit: (root: GameNode, number: number) => unknown,
): Promise<void> {
  let number = 0;
  for (const { root, messages } of walkReadings(file, walkPath(file))) {
    for (const { message } of messages) {
      if (root) warn(file, message);
      else complain(`${file}: ${message}`);
    }
    if (!root) continue;
    try {
      await visit(root, ++number);
    } catch (error) {
      complain(`${file}, record ${number}: ${makeFaultData(error).message}`);
    }
    await new Promise((resolve) => setImmediate(resolve));
  }
}
