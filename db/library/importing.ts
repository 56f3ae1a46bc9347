import { knowsMore } from '../../core/library/duplicate.ts';
import { mergeNotes } from '../../core/library/merge.ts';
import { mergeChanges } from '../../core/library/changes.ts';
import { stonesKey } from '../../core/library/notes.ts';
import { mainLine, sizeOf } from '../../core/record/replay.ts';
import type { GameNode } from '../../core/record/tree.ts';
import type { RecordCounts } from '../../core/library/report.ts';
import type { NewProblem } from '../../core/problem/problem.ts';
import { parseSgf } from '../../core/record/sgf.ts';
import type { Db } from '../connection.ts';
import { addProblems } from '../problems/store.ts';
import { flagGames, insertGame, saveGame } from './games.ts';
import { addLabel } from './labels.ts';
import { firstOriginal, noteSource, replaceSource, storeOriginal, type RecordSource } from './originals.ts';
import { indexPositions, type IndexedGame } from './positions.ts';
import { prepareGame, type OriginalId, type OriginalPart, type PreparedGame } from './prepare.ts';
import { readSgf } from './records.ts';
import { findEdited, findTwin, twinWithId, type Twin } from './twins.ts';
import { ageVersions, claimVersions, keepVersion, wasDeleted, type Version } from './versions.ts';

/** The games of one file, or as many of them as fit in a batch. */
export interface Portion {
  readonly original: OriginalId;
  /** All of a file's parts come no later than its first record. */
  readonly parts: OriginalPart[];
  collection: string | null;
  /** The path of the file, or of the entry in a zip, if it was found in a watched folder. */
  readonly watched: string | null;
  readonly games: (PreparedGame & { readonly record: number })[];
}

export interface Stored extends RecordCounts {
  readonly firstGame: number | null;
}

const sgfOf = ({ sgf }: PreparedGame): string => Buffer.from(sgf).toString();
const rootOf = (sgf: string): GameNode => parseSgf(sgf).records[0];

function mainStones(root: GameNode): string {
  const size = sizeOf(root);
  return mainLine(root)
    .map(({ properties }) => stonesKey(size, properties))
    .join();
}

/** Stores one batch's games, and counts what becomes of them. */
class Intake {
  readonly counts = { games: 0, duplicates: 0, enriched: 0 };
  readonly #db: Db;
  readonly #unindexed: IndexedGame[] = [];

  constructor(db: Db) {
    this.#db = db;
  }

  index(): void {
    indexPositions(this.#db, this.#unindexed.splice(0));
  }

  /** A game that is in the trash comes back out, and counts as added. */
  take(game: PreparedGame, source: RecordSource): number {
    const twin = this.#twinOf(game, source);
    if (!twin) return this.#add(game, source);
    if (twin.trashed) flagGames(this.#db, { ids: [twin.id], flag: 'trashed', value: false });
    this.counts[twin.trashed ? 'games' : 'duplicates']++;
    if (this.#enrich(twin, game, source) && !twin.trashed) this.counts.enriched++;
    return twin.id;
  }

  /** Nobody asked for a watched file, so what the user has deleted stays so. Null if that was for good. */
  takeWatched(game: PreparedGame, source: RecordSource, version: Version | undefined): number | null {
    const db = this.#db;
    // A game that was deleted for good may since have been imported by hand.
    const own =
      version &&
      (version.game === null ? findTwin(db, version.before ?? game) : twinWithId(db, version.game));
    if (version && own && this.#update(own.id, version, game)) {
      replaceSource(db, own.id, version, source);
      this.counts.duplicates++;
      return own.id;
    }
    const twin = this.#twinOf(game, source);
    if (!twin && !(version && !own) && !wasDeleted(db, game)) return this.#add(game, source);
    this.counts.duplicates++;
    if (twin && this.#enrich(twin, game, source)) this.counts.enriched++;
    return twin?.id ?? null;
  }

  #twinOf(game: PreparedGame, { original, record }: RecordSource): Twin | undefined {
    return findEdited(this.#db, original, record) ?? findTwin(this.#db, game);
  }

  #add(game: PreparedGame, source: RecordSource): number {
    const indexed = insertGame(this.#db, game);
    this.#unindexed.push(indexed);
    noteSource(this.#db, indexed.id, source);
    this.counts.games++;
    return indexed.id;
  }

  /** Returns whether the copy had anything to add. */
  #enrich(twin: Twin, copy: PreparedGame, source: RecordSource): boolean {
    if (!noteSource(this.#db, twin.id, source) || !(copy.hasNotes || knowsMore(copy.head, twin)))
      return false;
    const [keptSgf, copySgf] = [readSgf(this.#db, twin.id) ?? '', sgfOf(copy)];
    if (keptSgf === copySgf) return false;
    const kept = rootOf(keptSgf);
    if (!mergeNotes(kept, rootOf(copySgf))) return false;
    this.#save(twin.id, prepareGame(kept));
    return true;
  }

  /** Makes a file's changes in its game. False if the game came from elsewhere, and is turned or laid out otherwise. */
  #update(id: number, { before, original }: Version, after: PreparedGame): boolean {
    if (!before) return true;
    const keptSgf = readSgf(this.#db, id) ?? '';
    const [base, kept] = [sgfOf(before), keptSgf].map(rootOf);
    const isFromFile = original !== undefined && firstOriginal(this.#db, id) === original;
    if (!isFromFile && mainStones(base) !== mainStones(kept)) return false;
    mergeChanges(base, kept, rootOf(sgfOf(after)));
    const merged = prepareGame(kept);
    if (sgfOf(merged) === keptSgf) return true;
    this.#save(id, merged);
    this.counts.enriched++;
    return true;
  }

  #save(id: number, game: PreparedGame): void {
    // Saving may index the game again, which must find it indexed already.
    this.index();
    saveGame(this.#db, { id, game });
  }
}

/** Returns each record's game, and whether this file has given it before. */
function storePortion(
  db: Db,
  intake: Intake,
  { original: identity, parts, watched: path, games }: Portion,
): { id: number; isKnown: boolean }[] {
  const original = storeOriginal(db, identity, parts);
  if (path === null)
    return games.map((game) => ({
      id: intake.take(game, { original, record: game.record }),
      isKnown: false,
    }));
  if (parts[0]?.part === 0) ageVersions(db, path);
  const versions = claimVersions(db, path, games);
  return games.flatMap((content, index) => {
    const [source, version] = [{ original, record: content.record }, versions[index]];
    const id = intake.takeWatched(content, source, version);
    keepVersion(db, { ...source, path, content, game: id }, version);
    return id === null ? [] : { id, isKnown: id === version?.game };
  });
}

/** Call it within a transaction. */
export function storeRecords(
  db: Db,
  { portions, problems }: { readonly portions: readonly Portion[]; readonly problems: readonly NewProblem[] },
): Stored {
  const { added, duplicates } = addProblems(db, 'imported', problems);
  const intake = new Intake(db);
  const collections = new Map<string, number[]>();
  let firstGame: number | null = null;
  for (const portion of portions) {
    const stored = storePortion(db, intake, portion);
    firstGame ??= stored[0]?.id ?? null;
    if (portion.collection === null) continue;
    const members = collections.get(portion.collection) ?? [];
    // The user may have taken a game out of its folder's collection.
    for (const { id, isKnown } of stored) if (!isKnown) members.push(id);
    collections.set(portion.collection, members);
  }
  intake.index();
  for (const [name, ids] of collections) addLabel(db, { ids, kind: 'collection', name });
  const { counts } = intake;
  return { ...counts, problems: added, duplicates: counts.duplicates + duplicates, firstGame };
}
