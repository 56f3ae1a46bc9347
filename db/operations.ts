import { findingsReads } from './findings/reads.ts';
import { findingsWrites } from './findings/writes.ts';
import { katagoReads } from './katago/reads.ts';
import { katagoWrites } from './katago/writes.ts';
import { libraryReads } from './library/reads.ts';
import { libraryWrites } from './library/writes.ts';
import type { Db } from './open.ts';
import { problemsReads } from './problems/reads.ts';
import { problemsWrites } from './problems/writes.ts';
import { reviewReads, reviewWrites } from './review.ts';
import { studyReads } from './study/reads.ts';
import { studyWrites } from './study/writes.ts';

/** Changes whenever another connection has written. */
export const dataVersion = (db: Db): unknown => db.pragma('data_version', { simple: true });

/** What the reading connection's thread can be asked, by name. Each is `(db, input) => output`. */
export const reads = {
  dataVersion,
  ...findingsReads,
  ...katagoReads,
  ...libraryReads,
  ...problemsReads,
  ...reviewReads,
  ...studyReads,
};
export type Reads = typeof reads;

/** The same for the one writing connection. */
export const writes = {
  ...findingsWrites,
  ...katagoWrites,
  ...libraryWrites,
  ...problemsWrites,
  ...reviewWrites,
  ...studyWrites,
};
export type Writes = typeof writes;
