import { caseless, fold } from '../../core/library/fold.ts';
import type { NameCount } from '../../core/library/game.ts';
import type { LabelKind } from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';

export interface Labelling {
  readonly ids: readonly number[];
  readonly kind: LabelKind;
  readonly name: string;
}

/** The label of that name, in whatever case it is written. */
export function labelNamed(db: Db, kind: LabelKind, name: string): number | undefined {
  return statement<{ id: number; name: string }>(
    db,
    'SELECT id, name FROM labels WHERE kind = ? AND words = ? ORDER BY name <> ?, id',
  )
    .all(kind, fold(name), name)
    .find((label) => caseless(label.name) === caseless(name))?.id;
}

export function addLabel(db: Db, { ids, kind, name }: Labelling): void {
  if (ids.length === 0) return;
  const insert = statement(db, 'INSERT INTO labels (kind, name, words) VALUES (?, ?, ?)');
  const label = labelNamed(db, kind, name) ?? insert.run(kind, name, fold(name)).lastInsertRowid;
  statement(
    db,
    'INSERT OR IGNORE INTO game_labels (label, game) SELECT ?, id FROM games WHERE id IN (SELECT value FROM json_each(?))',
  ).run(label, JSON.stringify(ids));
}

export function removeLabel(db: Db, { ids, kind, name }: Labelling): void {
  statement(db, 'DELETE FROM game_labels WHERE label = ? AND game IN (SELECT value FROM json_each(?))').run(
    labelNamed(db, kind, name),
    JSON.stringify(ids),
  );
  dropUnusedLabels(db);
}

export function dropUnusedLabels(db: Db): void {
  statement(
    db,
    'DELETE FROM labels WHERE NOT EXISTS (SELECT 1 FROM game_labels WHERE label = labels.id)',
  ).run();
}

/** The labels that games outside the trash carry. */
export const listLabels = (db: Db, kind: LabelKind): NameCount[] =>
  statement<NameCount>(
    db,
    `SELECT name, count(*) AS games FROM labels JOIN game_labels ON label = labels.id
     WHERE kind = ? AND game NOT IN (SELECT id FROM games WHERE trashed) GROUP BY name ORDER BY labels.words`,
  ).all(kind);

/** The labels that any of the games carry, with how many of them do. */
export const labelsOf = (db: Db, { ids, kind }: Omit<Labelling, 'name'>): NameCount[] =>
  statement<NameCount>(
    db,
    `SELECT name, count(*) AS games FROM game_labels JOIN labels ON label = labels.id
     WHERE kind = ? AND game IN (SELECT value FROM json_each(?)) GROUP BY name`,
  ).all(kind, JSON.stringify(ids));
