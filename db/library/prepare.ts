import { createHash } from 'node:crypto';
import { fold, wordsOf } from '../../core/library/fold.ts';
import type { GameHead } from '../../core/library/game.ts';
import { fingerprintOf } from '../../core/library/hash.ts';
import { movesBefore, packLine, type Line } from '../../core/library/line.ts';
import { commentsOf, hasNotes } from '../../core/library/merge.ts';
import { gameInfo } from '../../core/record/info.ts';
import { forExport, makeSgf } from '../../core/record/sgf.ts';
import { allNodes, type GameNode } from '../../core/record/tree.ts';
import { deflate } from './deflate.ts';

/** All that is stored of a game, worked out away from the writing thread. */
export interface PreparedGame {
  readonly head: GameHead;
  readonly words: string;
  readonly commentWords: string;
  readonly hasNotes: boolean;
  readonly fingerprint: number;
  readonly line: Line;
  readonly sgf: string;
}

export interface PreparedOriginal {
  readonly name: string;
  readonly digest: Uint8Array;
  readonly deflated: Uint8Array;
}

const DIGEST_BYTES = 16;

const sha256 = (data: Uint8Array | string): Buffer => createHash('sha256').update(data).digest();

export function prepareGame(root: GameNode): PreparedGame {
  const { black, white, blackRank, whiteRank, size, komi, date, result, ...info } = gameInfo(root);
  const line = packLine(root);
  const moves = movesBefore(line, line.length);
  const nodes = allNodes(root);
  const sgf = makeSgf([forExport(root)]);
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

export const prepareOriginal = (name: string, bytes: Uint8Array): PreparedOriginal => ({
  name,
  digest: new Uint8Array(sha256(bytes).subarray(0, DIGEST_BYTES)),
  // Copied out of zlib's buffer, all of which would otherwise cross threads with it.
  deflated: new Uint8Array(deflate(bytes)),
});
