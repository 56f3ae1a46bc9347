import { accessSync, constants, existsSync, linkSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { goOnFrom, makeBackup } from './backups.ts';
import { BUSY_TIMEOUT_MS, connect, peek, type Db } from './connection.ts';
import { draftPathOf, makeFolder, removeDatabase, setAside } from './drafts.ts';
import { codeOf, damaged, empty, explained, foreign, newer, unwritable } from './faults.ts';
import { APPLICATION_ID, migrate, MIGRATIONS, versionOf, type Migration } from './migrations.ts';

export type { Db } from './connection.ts';

/** Holds the table of 100,000 games and its indexes, which every search goes through. The writer needs no more than the usual. */
const READER_CACHE_KB = 48_000;

/** Up to 16 MB, reading every page delays the start by too little to notice. */
const PAGES_CHECKED_ON_OPENING = 4096;

/** Room for a batch of an import. After a checkpoint the log is cut back to this, whatever it had grown to. */
const LOG_LIMIT_BYTES = 32 * 2 ** 20;

const RETRY_MS = 20;

/** Whether each writing connection's library was found whole. Absent until it has been read through. */
const isWhole = new WeakMap<Db, boolean>();

/** Reads every page. */
export function checkWhole(db: Db): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(db.name);
}

/** Refuses what is not ours or is newer than `latest`. An empty database is version 0. */
export function identify(db: Db, latest = MIGRATIONS.length): number {
  return db.transaction(() => {
    const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    const application = db.pragma('application_id', { simple: true });
    const version = versionOf(db);
    if (isEmpty && application === 0 && version === 0) return 0;
    if (application !== APPLICATION_ID) throw foreign(db.name);
    if (version > latest) throw newer(db.name);
    if (version < 1) throw damaged(db.name);
    return version;
  })();
}

/** Looks without the means to write: merely closing a writing connection may fold a log into the file. */
function inspect(file: string, latest: number): void {
  try {
    peek(file, (db) => {
      const isOld = identify(db, latest) < latest;
      const pages = db.pragma('page_count', { simple: true }) as number;
      if (isOld || pages <= PAGES_CHECKED_ON_OPENING) checkWhole(db);
    });
  } catch (error) {
    // A process died while making the library. Only a writer can roll that back, and it looks again.
    if (codeOf(error) !== 'SQLITE_READONLY_ROLLBACK') throw error;
  }
}

/** SQLite does not wait for its turn here, and two processes may be making the same library. */
function useWriteAheadLog(db: Db): void {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || waited > BUSY_TIMEOUT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

function setUp(db: Db, work: () => void): Db {
  try {
    work();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Opens a library for writing, making or migrating it as needed. What is refused is never written to. */
export function openWriter(
  file: string,
  migrations: readonly Migration[] = MIGRATIONS,
  mayCreate = true,
): Db {
  return explained(file, () => {
    makeFolder(dirname(file));
    if (existsSync(file)) {
      if (!statSync(file).isFile()) throw unwritable(file);
      accessSync(file, constants.W_OK);
      inspect(file, migrations.length);
    }
    const db = connect(file, { fileMustExist: !mayCreate });
    return setUp(db, () => {
      const version = identify(db, migrations.length);
      if (version === 0 && !mayCreate) throw empty(file);
      useWriteAheadLog(db);
      db.pragma(`journal_size_limit = ${LOG_LIMIT_BYTES}`);
      if (version === migrations.length) return;
      const backup = version > 0 ? makeBackup(db, 'migration') : null;
      migrate(db, migrations);
      if (backup) goOnFrom(db, backup);
    });
  });
}

/** Makes a library, unless another process is first. It appears whole, so an empty file always means a loss. */
export function createLibrary(file: string): void {
  const draft = draftPathOf(file);
  explained(file, () => {
    try {
      openWriter(draft).close();
      // A log that has lost its file would be taken for this one's.
      if (existsSync(`${file}-wal`) && !existsSync(file)) setAside(file);
      try {
        linkSync(draft, file);
      } catch {
        // Only a link refuses to replace a file, but not every disk has links.
        if (!existsSync(file)) renameSync(draft, file);
      }
    } finally {
      removeDatabase(draft);
    }
  });
}

/** Opens the user's library for writing. Unless it may be created, one that holds nothing is refused. */
export function openLibrary(file: string, mayCreate: boolean): Db {
  if (mayCreate && !existsSync(file)) createLibrary(file);
  return openWriter(file, MIGRATIONS, mayCreate);
}

/** Opens a library that `openWriter` has already made. */
export function openReader(file: string): Db {
  return explained(file, () => {
    const db = connect(file, { readonly: true });
    return setUp(db, () => {
      identify(db);
      db.pragma(`cache_size = -${READER_CACHE_KB}`);
    });
  });
}

/** Runs a read on one moment of the library, with any failure worded for the user. */
export const reading = <T>(db: Db, work: () => T): T => explained(db.name, () => db.transaction(work)());

/**
 * Runs a write, all or nothing. The first write waits for the whole library to be checked, which spares a large
 * library that wait on opening; once damage has shown, nothing more is written.
 */
export function writing<T>(db: Db, work: () => T): T {
  if (isWhole.get(db) === false) throw damaged(db.name);
  try {
    return explained(db.name, () => {
      if (!isWhole.has(db)) checkWhole(db);
      isWhole.set(db, true);
      return db
        .transaction(() => {
          // A newer Sakiyomi may have migrated the library since it was opened.
          if (versionOf(db) > MIGRATIONS.length) throw newer(db.name);
          return work();
        })
        .immediate();
    });
  } catch (error) {
    if (codeOf(error) === 'library.damaged') isWhole.set(db, false);
    throw error;
  }
}
