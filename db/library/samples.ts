import { parseSgf } from '../../core/record/sgf.ts';
import { statement, type Db } from '../connection.ts';
import { storeRecords } from './importing.ts';
import { identifyOriginal, partsOf, prepareGame } from './prepare.ts';
import SAMPLES from './samples.json';

/** Ids are never reused, so this stays false once the samples, or any other games, have been deleted. */
export const isNew = (db: Db): boolean =>
  statement(db, `SELECT 1 FROM sqlite_sequence WHERE name = 'games'`).get() === undefined;

export function addSamples(db: Db): void {
  if (!isNew(db)) return;
  const portions = SAMPLES.map((sgf, index) => ({
    original: identifyOriginal(`sample-${index + 1}.sgf`, Buffer.from(sgf)),
    parts: [...partsOf(Buffer.from(sgf))],
    collection: null,
    watched: null,
    games: [{ ...prepareGame(parseSgf(sgf).records[0]), record: 0 }],
  }));
  storeRecords(db, { portions, problems: [] });
}
