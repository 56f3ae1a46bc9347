import type { FaultData } from '../../../core/fault.ts';
import { refused } from '../../../core/record/draft.ts';
import { LIMITS } from '../../../core/record/limits.ts';
import { inFile, recordMessage } from '../../../core/record/message.ts';
import { textReadings } from '../../../core/record/read.ts';
import type { ParsedRecord } from '../../../core/record/sgf-parser.ts';
import { allNodes, type GameNode } from '../../../core/record/tree.ts';
import { asBuffer, splitCollection } from './bytes.ts';
import { decodeText } from './encoding.ts';
import { tooLarge, walkBytes, walkPath, type WalkedFile } from './walk.ts';

export type FileOutcome = 'ok' | 'warning' | 'refused';

export interface FileRecords {
  readonly outcome: FileOutcome;
  readonly messages: FaultData[];
  readonly records: GameNode[];
}

/** As text, a collection takes twice its bytes, and the heap then grows to several times that. */
const PIECE_BYTES = 2 * 2 ** 20;

const OTHER_ARCHIVES = { Rar: 'RAR', '7z\xbc': '7z', '\x1f\x8b\x08': 'gzip', BZh: 'bzip2', '\xfd7z': 'xz' };

export const outcomeOf = (records: number, messages: number): FileOutcome =>
  records === 0 ? 'refused' : messages > 0 ? 'warning' : 'ok';

/**
 * Reads one record file of any format and encoding, a record at a time. It yields at least once, and never
 * throws. A large collection is decoded a piece at a time, and is never in memory whole as text.
 */
export function* eachReading(
  name: string,
  given: Uint8Array,
  pieceBytes = PIECE_BYTES,
): Generator<ParsedRecord> {
  const bytes = asBuffer(given);
  const archive = Object.entries(OTHER_ARCHIVES).find(
    ([magic]) => magic === String.fromCharCode(bytes[0], bytes[1], bytes[2]),
  );
  if (archive || bytes.length > LIMITS.fileBytes) {
    yield refused(archive ? recordMessage('file.otherArchive', { kind: archive[1] }) : tooLarge());
    return;
  }
  if (bytes.length <= pieceBytes) return void (yield* readPiece(name, bytes));
  let game = 0;
  for (const piece of splitCollection(bytes, pieceBytes)) {
    if (piece.bytes.length === bytes.length) return void (yield* readPiece(name, bytes));
    for (const { root, messages } of readPiece(name, piece.bytes)) {
      game++;
      yield { root, messages: messages.map((message) => inFile(message, game, piece.linesBefore)) };
    }
  }
}

function* readPiece(name: string, bytes: Buffer): Generator<ParsedRecord> {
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
export function* walkReadings(name: string, walk: Iterable<WalkedFile>): Generator<ParsedRecord> {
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

function gather(readings: Iterable<ParsedRecord>): FileRecords {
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
