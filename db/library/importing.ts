import { knowsMore } from '../../core/library/duplicate.ts';
import { mergeNotes } from '../../core/library/merge.ts';
import { catchUp } from '../../core/library/relay.ts';
import type { RecordCounts } from '../../core/library/report.ts';
import type { NewProblem } from '../../core/problem/entry.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import type { Db } from '../connection.ts';
import { addProblems } from '../problems/store.ts';
import { flagGames, insertGame, saveGame } from './games.ts';
import { addLabel } from './labels.ts';
import { noteSource, preferLatestSource, storeOriginal } from './originals.ts';
import { indexPositions, type IndexedGame } from './positions.ts';
import { prepareGame, type OriginalId, type OriginalPart, type PreparedGame } from './prepare.ts';
import { readSgf } from './records.ts';
import { findEarlier, findEdited, findTwin } from './twins.ts';
import { wasTaken } from './watched.ts';

/** The games of one file, or as many of them as fit in a batch. */
export interface Portion {
  readonly original: OriginalId;
  /** All of a file's parts come no later than its first record. */
  readonly parts: OriginalPart[];
  collection: string | null;
  /** The path of the file or its zip, if that was found in a watched folder. */
  readonly watched: string | null;
  readonly games: (PreparedGame & { readonly record: number })[];
}

export interface Stored extends RecordCounts {
  readonly firstGame: number | null;
}

/** Returns whether the copy had anything to add. */
function enrich(db: Db, id: number, copy: PreparedGame, isLonger: boolean): boolean {
  const [keptSgf, copySgf] = [readSgf(db, id) ?? '', Buffer.from(copy.sgf).toString()];
  if (keptSgf === copySgf) return false;
  const [kept, other] = [keptSgf, copySgf].map((sgf) => parseSgf(sgf).records[0]);
  if (isLonger) catchUp(kept, other);
  if (!mergeNotes(kept, other) && !isLonger) return false;
  saveGame(db, { id, game: prepareGame(kept) });
  return true;
}

/**
 * A game that is in the trash comes back out and counts as added, unless it is only a watched file that has
 * changed. Call it within a transaction.
 */
export function storeRecords(
  db: Db,
  { portions, problems }: { readonly portions: readonly Portion[]; readonly problems: readonly NewProblem[] },
): Stored {
  const { added, duplicates } = addProblems(db, 'imported', problems);
  const counts = { games: 0, problems: added, duplicates, enriched: 0 };
  const unindexed: IndexedGame[] = [];
  const collections = new Map<string, number[]>();
  let firstGame: number | null = null;

  /** `changed` is the name of a watched file that is being read again. */
  function storeGame(
    game: Portion['games'][number],
    original: number | undefined,
    changed: string | null,
  ): number {
    const same = findEdited(db, original, game.record) ?? findTwin(db, game);
    const twin = same ?? (changed === null ? undefined : findEarlier(db, changed, game.record, game));
    if (!twin) {
      const indexed = insertGame(db, game);
      unindexed.push(indexed);
      noteSource(db, indexed.id, original, game.record);
      counts.games++;
      return indexed.id;
    }
    const comesBack = twin.trashed === 1 && changed === null;
    if (comesBack) flagGames(db, { ids: [twin.id], flag: 'trashed', value: false });
    counts[comesBack ? 'games' : 'duplicates']++;
    if (
      noteSource(db, twin.id, original, game.record) &&
      (!same || game.hasNotes || knowsMore(game.head, twin))
    ) {
      // Saving may index the twin again, which must find it indexed already.
      indexPositions(db, unindexed.splice(0));
      if (!same) preferLatestSource(db, twin.id);
      if (enrich(db, twin.id, game, !same) && !comesBack) counts.enriched++;
    }
    return twin.id;
  }

  for (const { original, parts, collection, watched, games } of portions) {
    const originalId = storeOriginal(db, original, parts);
    const changed = watched !== null && wasTaken(db, watched) ? original.name : null;
    const ids = games.map((game) => storeGame(game, originalId, changed));
    firstGame ??= ids[0] ?? null;
    if (collection === null) continue;
    const members = collections.get(collection) ?? [];
    members.push(...ids);
    collections.set(collection, members);
  }
  indexPositions(db, unindexed);
  for (const [name, ids] of collections) addLabel(db, { ids, kind: 'collection', name });
  return { ...counts, firstGame };
}
