import type { Position } from '../../core/board/position.ts';
import type { Hit, PositionHits } from '../../core/library/game.ts';
import { findPosition, positionKey } from '../../core/library/hash.ts';
import { movesBefore } from '../../core/library/line.ts';
import { Matcher } from '../../core/library/matcher.ts';
import type { Pattern } from '../../core/library/pattern.ts';
import { statement, type Db } from '../connection.ts';
import { gamesReaching } from './positions.ts';
import { lineInBlob, readLine } from './records.ts';
import { inOrder } from './search.ts';

export function searchPosition(
  db: Db,
  { position, limit, except }: { position: Position; limit: number; except?: number },
): PositionHits {
  const { ids, ...tally } = gamesReaching(db, position, except);
  const key = positionKey(position);
  const hits = inOrder(db, ids, 'date', true)
    .slice(0, limit)
    .map((game) => {
      const line = readLine(db, game);
      return { game, move: movesBefore(line, findPosition(line, key) ?? line.length), swapColours: false };
    });
  return { ...tally, hits };
}

/** About 15 ms of work, which is as long as another read may have to wait. */
const PATTERN_CHUNK = 2000;

export interface PatternChunk {
  readonly hits: Hit[];
  readonly searched: number;
  /** Where the next chunk starts, or null after the last. */
  readonly below: number | null;
}

/** Searches the games whose ids come just below `below`, the last added first. */
export function searchPattern(db: Db, { pattern, below }: { pattern: Pattern; below: number }): PatternChunk {
  // One blob for the whole chunk crosses from SQLite in well under half the time of one for each game.
  const [gamesJson, lengthsJson, blob] = statement(
    db,
    `SELECT json_group_array(game), json_group_array(length(line) / 2), CAST(group_concat(line, '') AS BLOB)
     FROM (SELECT game, line FROM game_lines WHERE game < ? AND game NOT IN (SELECT id FROM games WHERE trashed)
           ORDER BY game DESC LIMIT ${PATTERN_CHUNK})`,
  )
    .raw()
    .get(below) as [string, string, Uint8Array | null];
  const [games, lengths] = [gamesJson, lengthsJson].map((json) => JSON.parse(json) as number[]);
  const lines = lineInBlob(blob ?? new Uint8Array());
  const matcher = new Matcher(pattern);
  const hits: Hit[] = [];
  let start = 0;
  games.forEach((game, index) => {
    const match = matcher.find(lines.subarray(start, (start += lengths[index])));
    if (match) hits.push({ game, move: match.move, swapColours: match.swapColours });
  });
  return { hits, searched: games.length, below: games.at(PATTERN_CHUNK - 1) ?? null };
}
