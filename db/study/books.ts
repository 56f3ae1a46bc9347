import { Fault } from '../../core/fault.ts';
import type { NewProblem } from '../../core/problem/problem.ts';
import { chaptersOf, onwardFrom, placeIn, type BookKind, type Entry } from '../../core/study/book.ts';
import type { Book, Contents } from '../../core/study/views.ts';
import { statement, type Db } from '../connection.ts';
import { statusSql } from './results.ts';

interface BookRow {
  readonly id: number;
  readonly kind: BookKind;
  readonly title: string;
  readonly feeds: number;
  readonly last: string | null;
}

const BOOKS = `SELECT id, iif(collection IS NULL, 'set', 'book') AS kind, title, feeds, last FROM books`;
const NEXT_TURN = '(SELECT coalesce(max(opened), 0) + 1 FROM books)';

export const entriesOf = (db: Db, book: number): Entry[] =>
  statement<Omit<Entry, 'everSolved' | 'isDrillable'> & { everSolved: number; answered: number }>(
    db,
    `SELECT p.id, p.title, b.chapter, p.answered, ${statusSql('p.id')} AS status,
       EXISTS (SELECT 1 FROM study_results WHERE problem = p.id AND solved) AS everSolved
     FROM book_problems b JOIN problems p ON p.id = b.problem WHERE b.book = ? ORDER BY b.id`,
  )
    .all(book)
    .map(({ answered, everSolved, ...entry }) => ({
      ...entry,
      everSolved: everSolved === 1,
      isDrillable: answered === 1 && entry.status !== 'suspended',
    }));

export const bookRow = (db: Db, book: number): BookRow | undefined =>
  statement<BookRow>(db, `${BOOKS} WHERE id = ?`).get(book);

function describe({ last, feeds, ...row }: BookRow, entries: readonly Entry[]): Book {
  const next = placeIn(entries, last);
  return {
    ...row,
    feedsToday: feeds === 1,
    total: entries.length,
    tried: entries.filter(({ status }) => status === 'solved' || status === 'missed').length,
    solved: entries.filter(({ everSolved }) => everSolved).length,
    place: next && entries.indexOf(next),
    cover: (next ?? entries.at(0))?.id ?? null,
  };
}

/** The one last opened first. A file with a single problem is no book. */
const listBooks = (db: Db): Book[] =>
  statement<BookRow>(db, `${BOOKS} ORDER BY opened DESC, id DESC`)
    .all()
    .map((row) => describe(row, entriesOf(db, row.id)))
    .filter(({ kind, total }) => kind === 'set' || total > 1);

function bookContents(db: Db, book: number): Contents | null {
  const row = bookRow(db, book);
  if (!row) return null;
  const entries = entriesOf(db, book);
  return {
    ...describe(row, entries),
    ids: entries.map(({ id }) => id),
    chapters: row.kind === 'book' ? chaptersOf(entries) : [],
  };
}

/** Each book that is switched into Today, with its untried problems in the order to come. */
export const feedsOf = (db: Db): { title: string; ids: string[] }[] =>
  statement<BookRow>(db, `${BOOKS} WHERE feeds ORDER BY id`)
    .all()
    .map(({ id, title, last }) => ({
      title,
      ids: onwardFrom(entriesOf(db, id), last).flatMap((entry) => (entry.status === 'new' ? entry.id : [])),
    }))
    .filter(({ ids }) => ids.length > 0);

function append(db: Db, book: number, problem: string, chapter: string | null): number {
  const sql = 'INSERT OR IGNORE INTO book_problems (book, problem, chapter) VALUES (?, ?, ?)';
  return statement(db, sql).run(book, problem, chapter).changes;
}

/** Puts an imported problem, stored under `id`, at the end of its collection's book. It may be in others too. */
export function shelve(db: Db, id: string, { collection, chapter }: NewProblem): void {
  if (!collection) return;
  const find = statement<number>(db, 'SELECT id FROM books WHERE collection = ?').pluck();
  const add = statement(db, `INSERT INTO books (collection, title, opened) VALUES (?, ?, ${NEXT_TURN})`);
  append(
    db,
    find.get(collection) ?? Number(add.run(collection, collection).lastInsertRowid),
    id,
    chapter ?? null,
  );
}

const setNamed = (db: Db, title: string): number | undefined =>
  statement<number>(db, 'SELECT id FROM books WHERE collection IS NULL AND title = ?').pluck().get(title);

interface Selection {
  readonly problems: readonly string[];
}

/** Adds to the set of this title, which is made if there is none. */
function saveSet(
  db: Db,
  { title, problems }: Selection & { title: string },
): { book: number; added: number } {
  const add = statement(db, `INSERT INTO books (title, opened) VALUES (?, ${NEXT_TURN})`);
  const book = setNamed(db, title) ?? Number(add.run(title).lastInsertRowid);
  return { book, added: problems.reduce((sum, problem) => sum + append(db, book, problem, null), 0) };
}

function takeFromSet(db: Db, { book, problems }: Selection & { book: number }): void {
  if (bookRow(db, book)?.kind !== 'set') return;
  const remove = statement(db, 'DELETE FROM book_problems WHERE book = ? AND problem = ?');
  for (const problem of problems) remove.run(book, problem);
}

function renameBook(db: Db, { book, title }: { book: number; title: string }): void {
  if (bookRow(db, book)?.kind === 'set' && (setNamed(db, title) ?? book) !== book)
    throw new Fault('set.nameTaken', `There is already a set called ${title}.`, { title });
  statement(db, 'UPDATE books SET title = ? WHERE id = ?').run(title, book);
}

function feedBook(db: Db, { book, feedsToday }: { book: number; feedsToday: boolean }): void {
  statement(db, 'UPDATE books SET feeds = ? WHERE id = ?').run(Number(feedsToday), book);
}

function keepPlace(db: Db, { book, problem }: { book: number; problem: string }): void {
  statement(db, `UPDATE books SET last = ?, opened = ${NEXT_TURN} WHERE id = ?`).run(problem, book);
}

/** A set's problems stay. A book's go with it, unless another book or a set holds them. History always stays. */
function deleteBook(db: Db, book: number): void {
  if (bookRow(db, book)?.kind === 'book') {
    statement(
      db,
      `DELETE FROM problems WHERE source = 'imported'
         AND id IN (SELECT problem FROM book_problems WHERE book = :book)
         AND id NOT IN (SELECT problem FROM book_problems WHERE book <> :book)`,
    ).run({ book });
  }
  statement(db, 'DELETE FROM books WHERE id = ?').run(book);
}

export const bookReads = { listBooks, bookContents };
export const bookWrites = { saveSet, takeFromSet, renameBook, feedBook, keepPlace, deleteBook };
