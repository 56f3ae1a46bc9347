import type { FaultData } from '../../../core/fault.ts';
import { inGame, recordMessage, type RecordCode } from '../../../core/record/message.ts';
import type { Reading } from '../../../core/record/sgf-parser.ts';
import { eachReading } from '../files/read.ts';
import { asBuffer } from '../files/source.ts';

/** As text, a collection takes twice its bytes, and the heap then grows to several times that. */
const PIECE_BYTES = 2 * 2 ** 20;

const [OPEN, CLOSE, OPEN_VALUE, CLOSE_VALUE, ESCAPE, NEWLINE] = Buffer.from('()[]\\\n');

/** Parens can be miscounted in a damaged file or an old encoding, so a cut also needs the look of a root. */
const ROOT = /^\(\s*;[^;]*?(?<![A-Za-z])(?:GM|FF|SZ|PB|PW)\[/;
const ROOT_BYTES = 2048;

interface Piece {
  readonly bytes: Buffer;
  readonly linesBefore: number;
}

function* piecesOf(bytes: Buffer, pieceBytes: number): Generator<Piece> {
  let [start, linesBefore, lines, depth] = [0, 0, 0, 0];
  let [isInValue, isEscaped] = [false, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === NEWLINE) lines++;
    if (isInValue) {
      isInValue = isEscaped || byte !== CLOSE_VALUE;
      isEscaped = !isEscaped && byte === ESCAPE;
    } else if (byte === OPEN_VALUE) isInValue = depth > 0;
    else if (byte === CLOSE) depth = Math.max(0, depth - 1);
    else if (byte === OPEN && depth++ === 0 && at - start >= pieceBytes) {
      if (!ROOT.test(bytes.toString('latin1', at, at + ROOT_BYTES))) continue;
      yield { bytes: bytes.subarray(start, at), linesBefore };
      [start, linesBefore] = [at, lines];
    }
  }
  yield { bytes: bytes.subarray(start), linesBefore };
}

/** Words a message about a piece again, with the game and the line counted from the start of the file. */
function inFile({ code, params }: FaultData, game: number, linesBefore: number): FaultData {
  const moved = 'line' in params ? { ...params, line: Number(params.line) + linesBefore } : params;
  return inGame(recordMessage(code as RecordCode, moved as never), game);
}

/** As `eachReading`, but a large collection is decoded a piece at a time, and is never in memory whole as text. */
export function* readingsInPieces(
  name: string,
  given: Uint8Array,
  pieceBytes = PIECE_BYTES,
): Generator<Reading> {
  if (given.length <= pieceBytes) return void (yield* eachReading(name, given));
  let game = 0;
  for (const { bytes, linesBefore } of piecesOf(asBuffer(given), pieceBytes)) {
    if (bytes.length === given.length) return void (yield* eachReading(name, given));
    for (const { root, messages } of eachReading(name, bytes)) {
      game++;
      yield { root, messages: messages.map((message) => inFile(message, game, linesBefore)) };
    }
  }
}
