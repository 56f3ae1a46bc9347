import type { Position } from '../../core/board/position.ts';
import { wordsOf } from '../../core/library/fold.ts';
import { labelNamed } from './labels.ts';
import { HAS_CAUSE, LARGEST_STAKE, MISTAKE_COUNT } from './mistakes.ts';
import { spellingsOf } from './players.ts';
import {
  compareNames,
  compareResults,
  LABEL_KINDS,
  type GameQuery,
  type ResultFilter,
  type Sort,
} from '../../core/library/query.ts';
import { statement, type Db } from '../connection.ts';
import { gamesReaching } from './positions.ts';
import { lastGameId } from './records.ts';

/*
 * A search is one scan of `games` for what matches, laid over the order of all games, which comes from an index.
 * Both are remembered until the library changes, so that scrolling costs only the rows that are shown.
 */

const SORT_COLUMNS: Readonly<Record<Sort, string>> = {
  date: 'date',
  black: 'black',
  white: 'white',
  event: 'event',
  result: 'result',
  moves: 'moves',
  mistakes: MISTAKE_COUNT,
  costliest: LARGEST_STAKE,
  added: 'id',
};

const COMPARERS: Readonly<Partial<Record<Sort, (a: string, b: string) => number>>> = {
  black: compareNames,
  white: compareNames,
  event: compareNames,
  result: compareResults,
};

const IS_BLACK = 'black IN my_names';
const IS_WHITE = 'white IN my_names';

const RESULT_CONDITIONS: Readonly<Record<ResultFilter, string>> = {
  black: 'winner = 1',
  white: 'winner = -1',
  draw: 'winner = 0',
  unknown: 'winner IS NULL',
  won: `(winner = 1 AND ${IS_BLACK} AND (${IS_WHITE}) IS NOT 1) OR (winner = -1 AND ${IS_WHITE} AND (${IS_BLACK}) IS NOT 1)`,
  lost: `(winner = -1 AND ${IS_BLACK} AND (${IS_WHITE}) IS NOT 1) OR (winner = 1 AND ${IS_WHITE} AND (${IS_BLACK}) IS NOT 1)`,
};

const labelled = (condition: string): string =>
  `SELECT game FROM game_labels WHERE label IN (SELECT id FROM labels WHERE ${condition})`;

/** `instr` has no wildcards and no syntax, so whatever is typed is just text. */
const HAS_WORD = `instr(words, ?) OR id IN (
  SELECT game FROM game_comments WHERE instr(game_comments.words, ?)
  UNION ALL ${labelled(`kind = 'tag' AND instr(labels.words, ?)`)})`;

type Condition = readonly [sql: string, ...values: (string | number)[]];

function* conditionsOf(db: Db, query: GameQuery): Generator<Condition> {
  const { from, to, result, size, handicap, opponent, mistakes } = query;
  yield [query.trash ? 'trashed' : 'NOT trashed'];
  // A tilde sorts after every digit, so that a partial date stands for the whole of its year or month.
  if (from !== undefined) yield [`date >= ? OR date IN (?, ?)`, from, from.slice(0, 4), from.slice(0, 7)];
  if (to !== undefined) yield ['date <= ?', `${to}~`];
  if (result !== undefined) yield [RESULT_CONDITIONS[result]];
  if (size !== undefined) yield ['width = ? AND height = ?', size.width, size.height];
  if (handicap !== undefined) yield handicap === 'any' ? ['handicap > 0'] : ['handicap = ?', handicap];
  if (mistakes === 'any' || mistakes === 'none')
    yield [`${MISTAKE_COUNT} ${mistakes === 'any' ? '>' : '='} 0`];
  else if (mistakes !== undefined) yield [HAS_CAUSE, mistakes];
  for (const kind of LABEL_KINDS) {
    const name = query[kind];
    if (name !== undefined) yield [`id IN (${labelled('id = ?')})`, labelNamed(db, kind, name) ?? 0];
  }
  if (query.favourite) yield ['favourite'];
  if (query.mine) yield [`${IS_BLACK} OR ${IS_WHITE}`];
  if (opponent !== undefined) {
    const [among, names] = ['IN (SELECT value FROM json_each(?))', JSON.stringify(spellingsOf(db, opponent))];
    yield [`(black ${among} AND ${IS_WHITE}) OR (white ${among} AND ${IS_BLACK})`, names, names];
  }
  // The longest word is likeliest to rule a game out.
  for (const word of wordsOf(query.text ?? '').sort((a, b) => b.length - a.length)) {
    yield [HAS_WORD, word, word, word];
  }
}

/** One JSON array crosses from SQLite several times faster than 100,000 rows do. */
function selectIds(db: Db, sql: string, values: readonly unknown[] = []): number[] {
  const json = db.prepare(`SELECT json_group_array(id) FROM (${sql})`).pluck().get(values) as string;
  return JSON.parse(json) as number[];
}

function matchingIds(db: Db, query: GameQuery): number[] {
  const conditions = [...conditionsOf(db, query)];
  const where = conditions.map(([sql]) => `(${sql})`).join(' AND ');
  const values = conditions.flatMap(([, ...rest]) => rest);
  return selectIds(db, `SELECT id FROM games NOT INDEXED WHERE ${where}`, values);
}

interface Memory {
  readonly state: string;
  readonly orders: Map<Sort, { readonly known: number[]; readonly unknown: number[] }>;
  last?: { readonly key: string; readonly ids: readonly number[] };
}

const memories = new WeakMap<Db, Memory>();

function memoryOf(db: Db): Memory {
  const state = statement<string>(
    db,
    `SELECT data_version || ' ' || total_changes() FROM pragma_data_version`,
  )
    .pluck()
    .get();
  const known = memories.get(db);
  if (known && known.state === state) return known;
  const memory: Memory = { state: state ?? '', orders: new Map() };
  memories.set(db, memory);
  return memory;
}

/** SQLite knows neither alphabets nor margins, so it only groups the games by value, and the values are sorted here. */
function knownInOrder(db: Db, sort: Sort): number[] {
  const [column, compare] = [SORT_COLUMNS[sort], COMPARERS[sort]];
  const known = `FROM games WHERE ${column} IS NOT NULL`;
  if (!compare) return selectIds(db, `SELECT id ${known} ORDER BY ${column}`);
  const groups = `SELECT ${column} AS value, json_group_array(id) AS ids ${known} GROUP BY ${column}`;
  const json = statement<string>(db, `SELECT json_group_array(json_array(value, json(ids))) FROM (${groups})`)
    .pluck()
    .get();
  return (JSON.parse(json ?? '[]') as [string, number[]][])
    .sort(([a], [b]) => compare(a, b))
    .flatMap(([, ids]) => ids.sort((a, b) => a - b));
}

export function inOrder(db: Db, ids: readonly number[], sort: Sort, descending: boolean): number[] {
  if (ids.length < 2) return [...ids];
  const { orders } = memoryOf(db);
  const column = SORT_COLUMNS[sort];
  const order = orders.get(sort) ?? {
    known: knownInOrder(db, sort),
    unknown: selectIds(db, `SELECT id FROM games WHERE ${column} IS NULL`),
  };
  orders.set(sort, order);

  const isWanted = new Uint8Array(lastGameId(db) + 1);
  for (let at = 0; at < ids.length; at++) isWanted[ids[at]] = 1;
  // Grown by pushing: an array made at its full length crosses a thread four times as slowly.
  const ordered: number[] = [];
  for (const part of [order.known, order.unknown]) {
    for (let at = 0; at < part.length; at++) {
      const id = part[descending ? part.length - 1 - at : at];
      if (isWanted[id] === 1) ordered.push(id);
    }
  }
  return ordered;
}

/** The ids of every game that meets the query, and reached the position if one is given, in the query's order. */
export function searchIds(db: Db, query: GameQuery, position?: Position): readonly number[] {
  const memory = memoryOf(db);
  const key = JSON.stringify([query, position]);
  if (memory.last?.key === key) return memory.last.ids;
  const reached = position && new Set(gamesReaching(db, position).ids);
  const matches = matchingIds(db, query);
  const found = reached ? matches.filter((id) => reached.has(id)) : matches;
  const ids = inOrder(db, found, query.sort ?? 'date', query.descending ?? query.sort === undefined);
  memory.last = { key, ids };
  return ids;
}
