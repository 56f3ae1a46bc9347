import type { KataGoQueue, KataGoReview } from '../../core/contract/katago.ts';
import type { FaultData } from '../../core/fault.ts';
import type { Analysis, KeyedAnalyses } from '../../core/katago/analysis.ts';
import { withNotes } from '../../core/katago/notes.ts';
import { makeSgf, parseSgf } from '../../core/record/sgf.ts';
import { statement, type Db } from '../connection.ts';
import { inflate, readSgf } from '../library/records.ts';

const REVIEWS = 'katago_reviews AS reviews JOIN games ON games.id = game';
const IS_DUE = 'wanted AND NOT trashed AND reviews.revision != games.revision';

export type StoredAnalysis = Omit<Analysis, 'network' | 'visits'>;

export function katagoAnalyses(db: Db, { game }: { readonly game: number }): KeyedAnalyses {
  const rows = statement<{ key: string; network: string; visits: number; analysis: Uint8Array }>(
    db,
    'SELECT key, network, visits, analysis FROM katago_positions WHERE game = ?',
  ).all(game);
  return Object.fromEntries(
    rows.map(({ key, analysis, ...source }) => [
      key,
      { ...source, ...(JSON.parse(inflate(db, analysis).toString()) as StoredAnalysis) },
    ]),
  );
}

/** A game's record for a file, with KataGo's comments and variations if it has any. */
export function annotatedSgf(db: Db, game: number): string {
  const [sgf, known] = [readSgf(db, game) ?? '', katagoAnalyses(db, { game })];
  return Object.keys(known).length === 0 ? sgf : makeSgf([withNotes(parseSgf(sgf).records[0], known)]);
}

/** Changes whenever a review of the game is finished. */
export const katagoStamp = (db: Db, game: number): string | null =>
  statement<string>(
    db,
    'SELECT json_array(revision, ending, network, visits) FROM katago_reviews WHERE game = ? AND revision > 0',
  )
    .pluck()
    .get(game) ?? null;

const katagoForScan = (
  db: Db,
  input: { readonly game: number },
): { known: KeyedAnalyses; stamp: string | null } => ({
  known: katagoAnalyses(db, input),
  stamp: katagoStamp(db, input.game),
});

interface ReviewRow {
  readonly wanted: number;
  readonly due: number;
  readonly ending: string | null;
  readonly network: string;
  readonly visits: number;
  readonly fault: string | null;
}

export function katagoReview(db: Db, { game }: { readonly game: number }): KataGoReview | null {
  const row = statement<ReviewRow>(
    db,
    `SELECT wanted, ${IS_DUE} AS due, ending, network, visits,
       iif(reviews.revision = games.revision, fault, NULL) AS fault FROM ${REVIEWS} WHERE game = ?`,
  ).get(game);
  if (!row) return null;
  const { wanted, due, ending, network, visits, fault } = row;
  return {
    isWanted: wanted === 1,
    isDue: due === 1,
    finished: ending === null ? null : { ending, network, visits },
    fault: fault === null ? null : (JSON.parse(fault) as FaultData),
  };
}

export interface DueReview {
  readonly game: number;
  readonly revision: number;
  /** False if it is due only because its record has changed. */
  readonly isAsked: boolean;
}

/** A game that is on screen comes first, even in a pause. Then come those that are begun, and then the latest. */
function nextKatagoReview(db: Db, { shown }: { readonly shown: readonly number[] }): DueReview | null {
  const row = statement<{ game: number; revision: number; asked: number }>(
    db,
    `SELECT game, games.revision, reviews.revision = 0 AS asked,
       game IN (SELECT value FROM json_each(?)) AS shown
     FROM ${REVIEWS} WHERE ${IS_DUE} AND (shown OR NOT (SELECT paused FROM katago_queue))
     ORDER BY shown DESC, EXISTS (SELECT 1 FROM katago_positions WHERE game = games.id) DESC, game DESC LIMIT 1`,
  ).get(JSON.stringify(shown));
  return row ? { game: row.game, revision: row.revision, isAsked: row.asked === 1 } : null;
}

/** The user's games that a click on "Review my games" would queue. */
export const MINE_LEFT = `SELECT DISTINCT game FROM my_games
  WHERE game NOT IN (SELECT game FROM katago_reviews WHERE wanted)`;

function katagoQueue(db: Db): KataGoQueue {
  const count = (sql: string): number =>
    statement<number>(db, `SELECT count(*) FROM ${sql}`).pluck().get() ?? 0;
  const settled = `${REVIEWS} WHERE NOT trashed AND reviews.revision = games.revision`;
  return {
    isPaused: count('katago_queue WHERE paused') > 0,
    done: count(`${settled} AND fault IS NULL`),
    waiting: count(`${REVIEWS} WHERE ${IS_DUE}`),
    refused: count(`${settled} AND fault IS NOT NULL`),
    left: count(`(${MINE_LEFT})`),
  };
}

export const katagoReads = { katagoAnalyses, katagoForScan, katagoQueue, katagoReview, nextKatagoReview };
