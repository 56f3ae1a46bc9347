import { backupsSchema } from './backups.ts';
import type { Db } from './connection.ts';
import { addEstimates, findingsSchema, outdateScans } from './findings/schema.ts';
import { katagoSchema } from './katago/schema.ts';
import { librarySchema } from './library/schema.ts';
import { upgradeGames } from './library/upgrade.ts';
import { addProblemChecks, addProblemSetups, problemsSchema } from './problems/schema.ts';
import { reviewSchema } from './review.ts';
import { studyBooksSchema, studyDaysSchema, studySchema } from './study/schema.ts';

/** Marks a SQLite file as a Sakiyomi library: "Saki" in ASCII. */
export const APPLICATION_ID = 0x53616b69;

export type Migration = (db: Db) => void;

/**
 * A library's version is the number of these that it has had. One that was released never changes, and so nor
 * do the schemas of the first: append another.
 */
export const MIGRATIONS: readonly Migration[] = [
  (db) => db.exec([librarySchema, reviewSchema, problemsSchema, findingsSchema, studySchema].join('\n')),
  (db) => db.exec(outdateScans),
  (db) => {
    upgradeGames(db);
    db.exec(backupsSchema);
    db.exec(katagoSchema);
    db.exec(addProblemSetups);
    db.exec(addProblemChecks);
    db.exec(studyDaysSchema);
    db.exec(studyBooksSchema);
    db.exec(addEstimates);
    db.exec(outdateScans);
  },
];

export const versionOf = (db: Db): number => db.pragma('user_version', { simple: true }) as number;

/** Runs what is missing, all or nothing. The version is read under the lock, as another process may be first. */
export function migrate(db: Db, migrations: readonly Migration[]): void {
  db.transaction(() => {
    const missing = migrations.slice(versionOf(db));
    if (missing.length === 0) return;
    for (const migration of missing) migration(db);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
