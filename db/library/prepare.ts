import { createHash } from 'node:crypto';
import { fold, wordsOf } from '../../core/library/fold.ts';
import type { GameHead } from '../../core/library/game.ts';
import { fingerprintOf } from '../../core/library/hash.ts';
import { movesBefore, packLine, type PackedLine } from '../../core/library/line.ts';
import { commentsOf, hasNotes } from '../../core/library/notes.ts';
import { gameInfo } from '../../core/record/info.ts';
import { forExport, makeSgf } from '../../core/record/sgf.ts';
import { allNodes, type GameNode } from '../../core/record/tree.ts';
import { deflate } from './records.ts';

/** All that is stored of a game, worked out away from the writing thread. */
export interface PreparedGame {
  readonly head: GameHead;
  readonly words: string;
  readonly commentWords: string;
  readonly hasNotes: boolean;
  readonly fingerprint: number;
  readonly line: PackedLine;
  /** In UTF-8. As a string it would hold on to the thousand pieces that it was joined from. */
  readonly sgf: Uint8Array;
}

/** Names an imported file. */
export interface OriginalId {
  readonly name: string;
  readonly digest: Uint8Array;
}

export interface OriginalPart {
  readonly part: number;
  readonly deflated: Uint8Array;
}

/** A part is copied several times on its way to the disk, which a whole large file could not afford. */
const PART_BYTES = 4 * 2 ** 20;
const DIGEST_BYTES = 16;

const encoder = new TextEncoder();

const sha256 = (data: Uint8Array): Buffer => createHash('sha256').update(data).digest();

export function prepareGame(root: GameNode): PreparedGame {
  const { black, white, blackRank, whiteRank, size, komi, date, result, ...info } = gameInfo(root);
  const line = packLine(root);
  const moves = movesBefore(line, line.length);
  const nodes = allNodes(root);
  const sgf = encoder.encode(makeSgf([forExport(root)]));
  const event = info.event ?? info.name;
  const handicap = info.handicap ?? 0;
  return {
    head: { black, white, blackRank, whiteRank, event, date, result, ...size, handicap, komi, moves },
    words: fold([black, white, info.event, info.name, info.place].join(' ')).trim(),
    commentWords: wordsOf(commentsOf(nodes)).join(' '),
    hasNotes: nodes.some(hasNotes),
    // Without a move there is no game to recognise, so only the very same record is a duplicate.
    fingerprint: moves > 0 ? fingerprintOf(line).value : sha256(sgf).readUIntBE(0, 6),
    line,
    sgf,
  };
}

export const identifyOriginal = (name: string, bytes: Uint8Array): OriginalId => ({
  name,
  digest: new Uint8Array(sha256(bytes).subarray(0, DIGEST_BYTES)),
});

export function* partsOf(bytes: Uint8Array): Generator<OriginalPart> {
  for (let part = 0; part * PART_BYTES < bytes.length; part++) {
    // Copied out of zlib's buffer, all of which would otherwise cross threads with it.
    yield {
      part,
      deflated: new Uint8Array(deflate(bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES))),
    };
  }
}
