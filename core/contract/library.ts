import * as v from 'valibot';
import { MAX_SIDE } from '../board/point.ts';
import type {
  NameCount,
  Facets,
  GameRow,
  LibraryGame,
  MyResults,
  Hit,
  PositionHits,
  SavedGame,
} from '../library/game.ts';
import { LABEL_KINDS, MAX_TEXT_LENGTH, querySchema } from '../library/query.ts';
import type { FileNote, ImportReport } from '../library/report.ts';
import { LIMITS } from '../record/limits.ts';
import { call, job } from './define.ts';
import { fileHandle, gameId, integer, list, nothing, position, text, type FileHandle } from './values.ts';

export const MAX_ROWS = 5000;
const MAX_IDS = 10_000_000;

const ids = list(gameId, MAX_IDS);
const sgf = text(LIMITS.fileBytes);
const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_TEXT_LENGTH));
const line = integer(0, MAX_SIDE - 1);
const except = v.optional(gameId);
const kind = v.picklist(LABEL_KINDS);

export interface WatchedFolder {
  readonly id: number;
  readonly path: string;
  /** Such as a drive that is not plugged in. It is taken up again when it returns. */
  readonly isMissing: boolean;
}

/** Games announce their changes, and those of the user's names, as `games`; folders as `settings`. */
export const libraryContract = {
  /** Every match, in order. With a position, only the games that reached it. */
  'library.ids': call<readonly number[]>()(v.object({ query: querySchema, position: v.optional(position) })),
  'library.rows': call<GameRow[]>()(v.object({ ids: list(gameId, MAX_ROWS) })),
  'library.facets': call<Facets>()(nothing),
  /** `except` is the game that the position is taken from. */
  'library.position': call<PositionHits>()(v.object({ position, limit: integer(0, MAX_ROWS), except })),
  /** Sends its hits as it finds them, the games last added first. */
  'library.pattern': job<undefined, Hit[]>()(
    v.object({ position, area: v.object({ left: line, top: line, right: line, bottom: line }), except }),
  ),

  'library.game': call<LibraryGame>()(v.object({ id: gameId })),
  'library.create': call<SavedGame>()(v.object({ sgf })),
  /** Given the revision that was edited, it refuses to write over a later one. */
  'library.save': call<SavedGame>()(v.object({ id: gameId, sgf, revision: v.optional(integer(1)) })),
  /** The record as it was first imported. Saving it undoes every edit. */
  'library.original': call<{ sgf: string }>()(v.object({ id: gameId })),
  /** The file that the game first came from, byte for byte, for the host to save. */
  'library.originalFile': call<FileHandle>()(v.object({ id: gameId })),

  'library.flag': call()(v.object({ ids, flag: v.picklist(['favourite', 'trashed']), value: v.boolean() })),
  'library.labels': call<NameCount[]>()(v.object({ ids, kind })),
  'library.label': call()(v.object({ ids, kind, name, value: v.boolean() })),
  /** Deletes for good those of the games that are in the trash. */
  'library.purge': call()(v.object({ ids })),

  'library.names': call<NameCount[]>()(nothing),
  'library.suggestNames': call<NameCount[]>()(nothing),
  'library.setName': call()(v.object({ name, isMine: v.boolean() })),
  'library.myResults': call<MyResults>()(nothing),

  /** Sends each file's messages as it goes. Cancelled or out of disk, it still reports what it saved. */
  'library.import': job<ImportReport, FileNote[]>()(
    v.object({
      files: v.optional(list(fileHandle, LIMITS.zipEntries), []),
      pasted: v.optional(v.object({ name, text: sgf })),
      /** Replaces the collections that are otherwise named after folders, zips and files of several games. */
      collection: v.optional(name),
      /** It comes from a watched folder. Nobody asked for it just now, so it should not interrupt. */
      isAutomatic: v.optional(v.boolean(), false),
      /** Ends only when the reader has checked the problems, and reports what it has against them. */
      awaitsChecks: v.optional(v.boolean(), false),
    }),
    { lasting: true },
  ),
  /** Writes one SGF file for each of the games, by default all that are outside the trash. */
  'library.export': job<{ games: number; folder: string }>()(
    v.object({
      folder: fileHandle,
      /** A folder to make inside that one, so that thousands of files do not land among the user's own. */
      subfolder: v.optional(name),
      ids: v.optional(ids),
    }),
    { lasting: true },
  ),

  'library.folders': call<WatchedFolder[]>()(nothing),
  'library.watch': call()(v.object({ folder: fileHandle })),
  'library.unwatch': call()(v.object({ id: integer(1) })),
};
