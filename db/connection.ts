import type Database from 'better-sqlite3';
import { createRequire } from 'node:module';
import { Fault } from '../core/fault.ts';

export type Db = Database.Database;

/** Longer than any one transaction of ours, so that the app and the command simply take turns. */
export const BUSY_TIMEOUT_MS = 60_000;

const load = createRequire(import.meta.url);

/** better-sqlite3 13 crashes the process on Node 20, so the versions are compared before it is loaded. */
export function checkDriver(driverVersion: string, nodeVersion: string): void {
  if (parseInt(driverVersion) < 13 || parseInt(nodeVersion) >= 22) return;
  throw new Fault(
    'library.driver',
    `better-sqlite3 ${driverVersion} cannot run on Node ${nodeVersion}: use Node 22 or later, or run "npm install --no-save better-sqlite3@12.9.0".`,
    { driverVersion, nodeVersion },
  );
}

export function connect(file: string, options: Database.Options = {}): Db {
  checkDriver((load('better-sqlite3/package.json') as { version: string }).version, process.versions.node);
  const Driver = load('better-sqlite3') as typeof Database;
  return new Driver(file, { timeout: BUSY_TIMEOUT_MS, ...options });
}

/** Runs `work` on a read-only connection of its own. */
export function peek<T>(file: string, work: (db: Db) => T): T {
  const db = connect(file, { readonly: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

const statements = new WeakMap<Db, Map<string, Database.Statement>>();

/** A statement that is prepared once for each connection. The SQL must not be built from values. */
export function statement<Row = unknown>(db: Db, sql: string): Database.Statement<unknown[], Row> {
  const known = statements.get(db) ?? new Map<string, Database.Statement>();
  const prepared = known.get(sql) ?? db.prepare(sql);
  statements.set(db, known.set(sql, prepared));
  return prepared as Database.Statement<unknown[], Row>;
}
