import type { FaultData, FaultParams } from '../fault.ts';

type Move = { move: number; point: string };
type Answer = { point: string };
type AtLine = { line: number };
type Limit = { limit: number };

/** Everything that reading a file can have to say, in English. A message never names the file: its caller does. */
export const RECORD_MESSAGES = {
  'record.empty': () => 'The file is empty.',
  'record.notRecord': () => 'This is not a game record: no SGF, GIB, NGF or UGF game was found in it.',
  'record.webPage': () => 'This is a web page, not a game record. Download the record again.',
  'record.notGo': ({ type }: { type: string }) => `The game is not Go: it has GM[${type}].`,
  'record.badSize': ({ size }: { size: string }) => `The board size “${size}” is not between 2 and 25.`,
  'record.sizeAssumed': ({ size }: { size: string }) =>
    `The board size “${size}” is no number; 19 is assumed.`,
  'record.cutShort': () => 'The file is cut short (truncated); every whole move is kept.',
  'record.cutBeforeGame': () => 'The file is cut short (truncated) before the game begins.',
  'record.strayBracket': ({ line }: AtLine) =>
    `Line ${line} has an unescaped bracket “]”, which is kept as text.`,
  'record.strayText': ({ line }: AtLine) => `Line ${line} has text that is not SGF, which is skipped.`,
  'record.badLine': ({ line }: AtLine) => `Line ${line} has a move that cannot be read, which is skipped.`,
  'record.badBytes': ({ encoding }: { encoding: string }) =>
    `Some text is not valid in its encoding, ${encoding}, and is shown as “�”.`,
  'record.offBoard': ({ value }: { value: string }) =>
    `The move ${value} is not a point on the board, and is taken as a pass.`,
  'record.setupOffBoard': ({ value }: { value: string }) =>
    `The setup stone ${value} is not a point on the board, and is left out.`,
  'record.occupied': ({ move, point }: Move) =>
    `Move ${move} is on an occupied point, ${point}; it is played as written.`,
  'record.ko': ({ move, point }: Move) =>
    `Move ${move} retakes a ko at once, at ${point}; it is played as written.`,
  'record.suicide': ({ move, point }: Move) =>
    `Move ${move}, at ${point}, is a suicide; its stones come off.`,
  'record.handicapAssumed': ({ count }: { count: number }) =>
    `The ${count} handicap stones are missing; the star points are assumed.`,
  'record.handicapMissing': ({ count }: { count: number }) =>
    `The ${count} handicap stones are missing, and have no usual places on this board.`,
  'record.encrypted': () => 'The file is encrypted. Save it again without a password.',
  'record.tooManyNodes': ({ limit }: Limit) => `The record has more nodes than the limit of ${limit}.`,
  'record.tooManyValues': ({ limit }: Limit) =>
    `The record has more property values than the limit of ${limit}.`,
  'record.valueTooLong': ({ limit }: Limit) =>
    `The record has a comment, or another value, longer than the limit of ${limit} characters.`,
  'record.commentsTooLong': ({ limit }: Limit) =>
    `The record's comments together are longer than the limit of ${limit} characters.`,
  'problem.keyFails': ({ point }: Answer) =>
    `The file and the reader disagree: the file's answer is ${point}, which the reader refutes. The file judges this problem.`,
  'problem.keyRejects': ({ point }: Answer) =>
    `The file and the reader disagree: the file calls ${point} wrong, but the reader finds that it works. The file judges this problem.`,
  'problem.noAnswer': () =>
    'The problem comes with no answer. It is kept, and can be drilled once its target is marked in the editor.',
  'problem.noAnswers': ({ count }: { count: number }) =>
    `${count} problems come with no answer. They are kept and can be printed. To drill one, mark its target in the editor.`,
  'file.tooLarge': ({ limit }: Limit) => `The file is larger than the limit of ${limit} MB. Split it up.`,
  'file.missing': () => 'There is no such file or folder.',
  'file.unreadable': ({ cause }: { cause: string }) => `The file cannot be read: ${cause}.`,
  'file.noRecords': () => 'It holds no SGF, GIB, NGF, UGF or UGI file.',
  'file.otherArchive': ({ kind }: { kind: string }) =>
    `This is a ${kind} archive. Unpack it, or make a zip of it.`,
  'zip.damaged': () => 'The zip is damaged or cut short.',
  'zip.method': () => 'The zip uses a compression method other than Deflate. Unpack it first.',
  'zip.tooLarge': ({ limit }: Limit) => `The zip unpacks to more than the limit of ${limit} MB.`,
  'zip.tooManyEntries': ({ limit }: Limit) => `The zip has more entries than the limit of ${limit}.`,
  'zip.tooDeep': ({ limit }: Limit) => `Zips are nested deeper than the limit of ${limit}.`,
} satisfies Record<string, (params: never) => string>;

export type RecordCode = keyof typeof RECORD_MESSAGES;
export type RecordParams<Code extends RecordCode> = Parameters<(typeof RECORD_MESSAGES)[Code]>;

/** A file's own text is quoted no further than this. */
const QUOTED_LENGTH = 40;

export const quoted = (text: string): string =>
  (text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text).replace(/\p{Cc}/gu, ' ');

function worded(code: RecordCode, params: FaultParams): FaultData {
  const word = RECORD_MESSAGES[code] as (params: FaultParams) => string;
  return { code, message: word(params), params };
}

export const recordMessage = <Code extends RecordCode>(code: Code, ...given: RecordParams<Code>): FaultData =>
  worded(code, given[0] ?? {});

/** Adds a message unless one of its kind is there: a damaged record repeats itself. */
export function noteOnce(messages: FaultData[], message: FaultData): void {
  if (!messages.some(({ code }) => code === message.code)) messages.push(message);
}

/** Says which game of a collection a message is about, counting from 1. */
export const inGame = ({ code, message, params }: FaultData, game: number): FaultData => ({
  code,
  message: `Game ${game}: ${message}`,
  params: { ...params, game },
});

/** Words a message about a piece of a file again, with the game and the line counted from the file's start. */
export function inFile({ code, params }: FaultData, game: number, linesBefore: number): FaultData {
  const moved = 'line' in params ? { ...params, line: Number(params.line) + linesBefore } : params;
  return inGame(worded(code as RecordCode, moved), game);
}

/** Says which problem of a file a message is about, counting from 1. */
export const inProblem = ({ code, message, params }: FaultData, problem: number): FaultData => ({
  code,
  message: `Problem ${problem}: ${message}`,
  params: { ...params, problem },
});
