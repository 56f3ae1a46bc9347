import { fold } from '../../core/library/fold.ts';
import type { Counted } from '../../core/library/game.ts';
import type { LabelKind } from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';

export interface Labelling {
  readonly ids: readonly number[];
  readonly kind: LabelKind;
  readonly name: string;
}

export function addLabel(db: Db, { ids, kind, name }: Labelling): void {
  if (ids.length === 0) return;
  statement(db, 'INSERT OR IGNORE INTO labels (kind, name, words) VALUES (?, ?, ?)').run(
    kind,
    name,
    fold(name),
  );
  statement(
    db,
    `INSERT OR IGNORE INTO game_labels (label, game)
     SELECT labels.id, games.id FROM labels, games
     WHERE kind = ? AND name = ? AND games.id IN (SELECT value FROM json_each(?))`,
  ).run(kind, name, JSON.stringify(ids));
}

export function removeLabel(db: Db, { ids, kind, name }: Labelling): void {
  statement(
    db,
    `DELETE FROM game_labels WHERE label = (SELECT id FROM labels WHERE kind = ? AND name = ?)
     AND game IN (SELECT value FROM json_each(?))`,
  ).run(kind, name, JSON.stringify(ids));
  dropUnusedLabels(db);
}

export function dropUnusedLabels(db: Db): void {
  statement(
    db,
    'DELETE FROM labels WHERE NOT EXISTS (SELECT 1 FROM game_labels WHERE label = labels.id)',
  ).run();
}

/** The labels that games outside the trash carry. */
export const listLabels = (db: Db, kind: LabelKind): Counted[] =>
  statement<Counted>(
    db,
    `SELECT name, count(*) AS games FROM labels JOIN game_labels ON label = labels.id
     WHERE kind = ? AND game NOT IN (SELECT id FROM games WHERE trashed) GROUP BY name ORDER BY labels.words`,
  ).all(kind);

/** The labels that any of the games carry, with how many of them do. */
export const labelsOf = (db: Db, { ids, kind }: Omit<Labelling, 'name'>): Counted[] =>
  statement<Counted>(
    db,
    `SELECT name, count(*) AS games FROM game_labels JOIN labels ON label = labels.id
     WHERE kind = ? AND game IN (SELECT value FROM json_each(?)) GROUP BY name`,
  ).all(kind, JSON.stringify(ids));
