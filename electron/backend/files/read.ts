import type { FaultData } from '../../../core/fault.ts';
import { refused } from '../../../core/record/draft.ts';
import { LIMITS } from '../../../core/record/limits.ts';
import { recordMessage } from '../../../core/record/message.ts';
import { textReadings } from '../../../core/record/read.ts';
import type { Reading } from '../../../core/record/sgf-parser.ts';
import { allNodes, type GameNode } from '../../../core/record/tree.ts';
import { decodeText } from './encoding.ts';
import { tooLarge, walkBytes, walkPath, type Found } from './walk.ts';

export type Outcome = 'ok' | 'warning' | 'refused';

export interface FileRecords {
  readonly outcome: Outcome;
  readonly messages: FaultData[];
  readonly records: GameNode[];
}

const OTHER_ARCHIVES = { Rar: 'RAR', '7z\xbc': '7z', '\x1f\x8b\x08': 'gzip', BZh: 'bzip2', '\xfd7z': 'xz' };

export const outcomeOf = (records: number, messages: number): Outcome =>
  records === 0 ? 'refused' : messages > 0 ? 'warning' : 'ok';

/**
 * Reads one record file of any format and encoding, a record at a time. It yields at least once, and never
 * throws.
 */
export function* eachReading(name: string, bytes: Uint8Array): Generator<Reading> {
  const archive = Object.entries(OTHER_ARCHIVES).find(
    ([magic]) => magic === String.fromCharCode(bytes[0], bytes[1], bytes[2]),
  );
  if (archive || bytes.length > LIMITS.fileBytes) {
    yield refused(archive ? recordMessage('file.otherArchive', { kind: archive[1] }) : tooLarge());
    return;
  }
  const { text, damagedIn } = decodeText(bytes);
  let unreported = damagedIn;
  for (const reading of textReadings(name, text)) {
    if (unreported && reading.root && hasLostText(reading.root)) {
      reading.messages.push(recordMessage('record.badBytes', { encoding: unreported }));
      unreported = null;
    }
    yield reading;
  }
}

/** Damage around a record, or in a header line that is not kept, loses nothing. */
const hasLostText = (root: GameNode): boolean =>
  allNodes(root).some(({ properties }) =>
    Object.values(properties)
      .flat()
      .some((value) => value.includes('�')),
  );

/** The readings of all that a walk finds. A message about a file inside `name` starts with that file's name. */
export function* walkReadings(name: string, walk: Iterable<Found>): Generator<Reading> {
  for (const found of walk) {
    const inner = found.name.slice(name.length).replace(/^[/\\]/, '');
    const named = (fault: FaultData): FaultData =>
      inner ? { ...fault, message: `${inner}: ${fault.message}` } : fault;
    for (const { root, messages } of 'fault' in found
      ? [refused(found.fault)]
      : eachReading(found.name, found.bytes)) {
      yield { root, messages: messages.map(named) };
    }
  }
}

function gather(readings: Iterable<Reading>): FileRecords {
  const records: GameNode[] = [];
  const messages: FaultData[] = [];
  for (const reading of readings) {
    if (reading.root) records.push(reading.root);
    messages.push(...reading.messages);
  }
  return { outcome: outcomeOf(records.length, messages.length), messages, records };
}

/** Every record of a file or a zip at once. For a collection of any size, use `eachReading`. */
export const readRecords = (name: string, bytes: Uint8Array): FileRecords =>
  gather(walkReadings(name, walkBytes(name, bytes)));

/** As `readRecords`, from a file, a zip or a folder on disk. */
export const readPath = (path: string): FileRecords => gather(walkReadings(path, walkPath(path)));
