import { isSameGame, isShort } from '../../core/library/duplicate.ts';
import type { GameHead } from '../../core/library/game.ts';
import { mergeNotes } from '../../core/library/merge.ts';
import type { RecordCounts } from '../../core/library/report.ts';
import type { NewProblem } from '../../core/problem/entry.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import { statement, type Db } from '../connection.ts';
import { addProblems } from '../problems/store.ts';
import { flagGames, insertGame, saveGame } from './games.ts';
import { addLabel } from './labels.ts';
import { indexPositions, type IndexedGame } from './positions.ts';
import { prepareGame, type OriginalId, type OriginalPart, type PreparedGame } from './prepare.ts';
import { readSgf } from './records.ts';
import { HEAD_COLUMNS } from './rows.ts';

/** The records of one file, or as many of them as fit in a batch. */
export interface Portion {
  readonly original: OriginalId;
  /** All of a file's parts come no later than its first record. */
  readonly parts: OriginalPart[];
  collection: string | null;
  readonly games: (PreparedGame & { readonly record: number })[];
  readonly problems: NewProblem[];
}

export interface Stored extends RecordCounts {
  readonly firstGame: number | null;
}

function storeOriginal(db: Db, { original: { digest, name }, parts }: Portion): number | undefined {
  if (parts[0]?.part === 0)
    statement(db, 'INSERT OR IGNORE INTO originals (digest, name) VALUES (?, ?)').run(digest, name);
  // Undefined if its games so far were deleted for good, and it with them, while the rest were being read.
  const id = statement<number>(db, 'SELECT id FROM originals WHERE digest = ?').pluck().get(digest);
  const insert = statement(db, 'INSERT OR IGNORE INTO original_parts VALUES (?, ?, ?)');
  if (id !== undefined) for (const { part, deflated } of parts) insert.run(id, part, deflated);
  return id;
}

/** False if the game was already known to be in that file. */
function noteSource(db: Db, game: number, original: number | undefined, record: number): boolean {
  if (original === undefined) return true;
  const insert = statement(
    db,
    `INSERT OR IGNORE INTO game_sources (game, original, record, rank)
     VALUES (?, ?, ?, (SELECT count(*) FROM game_sources WHERE game = ?))`,
  );
  return insert.run(game, original, record, game).changes > 0;
}

type Twin = GameHead & { readonly id: number; readonly trashed: number };

const TWINS = `SELECT id, trashed, ${HEAD_COLUMNS} FROM games INDEXED BY games_by_fingerprint WHERE fingerprint = @fingerprint`;
/** Thousands of short games may share their moves, so the index must rule out those of other players. */
const SHORT_TWINS = `${TWINS} AND black = @black UNION ALL ${TWINS} AND black IS NULL`;

function findTwin(db: Db, { fingerprint, head }: PreparedGame): Twin | undefined {
  const twins = statement<Twin>(db, isShort(head) && head.black !== null ? SHORT_TWINS : TWINS);
  for (const twin of twins.iterate({ fingerprint, black: head.black }))
    if (isSameGame(twin, head)) return twin;
  return undefined;
}

/** An edited game no longer looks like its file, but it is still the game that came from there. */
function findEdited(db: Db, original: number | undefined, record: number): Twin | undefined {
  return statement<Twin>(
    db,
    `SELECT id, trashed, ${HEAD_COLUMNS} FROM game_sources JOIN games ON id = game WHERE original = ? AND record = ?`,
  ).get(original, record);
}

function enrich(db: Db, id: number, copy: PreparedGame): boolean {
  const [keptSgf, copySgf] = [readSgf(db, id) ?? '', Buffer.from(copy.sgf).toString()];
  if (keptSgf === copySgf) return false;
  const [kept] = parseSgf(keptSgf).records;
  if (!mergeNotes(kept, parseSgf(copySgf).records[0])) return false;
  saveGame(db, { id, game: prepareGame(kept) });
  return true;
}

/** A game that is in the trash comes back out, and counts as added. Call it within a transaction. */
export function storePortions(db: Db, portions: readonly Portion[]): Stored {
  const counts = { games: 0, problems: 0, duplicates: 0, enriched: 0 };
  const unindexed: IndexedGame[] = [];
  const collections = new Map<string, number[]>();
  let firstGame: number | null = null;

  function storeGame(game: Portion['games'][number], original: number | undefined): number {
    const twin = findEdited(db, original, game.record) ?? findTwin(db, game);
    if (!twin) {
      const indexed = insertGame(db, game);
      unindexed.push(indexed);
      noteSource(db, indexed.id, original, game.record);
      counts.games++;
      return indexed.id;
    }
    if (twin.trashed) flagGames(db, { ids: [twin.id], flag: 'trashed', value: false });
    counts[twin.trashed ? 'games' : 'duplicates']++;
    if (noteSource(db, twin.id, original, game.record) && game.hasNotes) {
      // Saving may index the twin again, which must find it indexed already.
      indexPositions(db, unindexed.splice(0));
      if (enrich(db, twin.id, game) && !twin.trashed) counts.enriched++;
    }
    return twin.id;
  }

  for (const portion of portions) {
    const { collection, games, problems } = portion;
    const originalId = storeOriginal(db, portion);
    const ids = games.map((game) => storeGame(game, originalId));
    firstGame ??= ids[0] ?? null;
    if (collection !== null) {
      const members = collections.get(collection) ?? [];
      members.push(...ids);
      collections.set(collection, members);
    }
    const { added, duplicates } = addProblems(db, 'imported', problems);
    counts.problems += added;
    counts.duplicates += duplicates;
  }
  indexPositions(db, unindexed);
  for (const [name, ids] of collections) addLabel(db, { ids, kind: 'collection', name });
  return { ...counts, firstGame };
}
