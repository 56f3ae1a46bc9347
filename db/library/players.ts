import { BLACK, WHITE, type Colour } from '../../core/board/colour.ts';
import { caseless } from '../../core/library/fold.ts';
import type { NameCount, MyResults, WinsAndLosses } from '../../core/library/game.ts';
import { statement, type Db } from '../connection.ts';

const SUGGESTIONS = 8;

/** Enough of a collection to tell whether it is one player's. */
const GAMES_SAMPLED = 100;
const FEWEST_GAMES_OF_AN_OWNER = 3;

/** The ways in which the games write a name, but for ASCII's case, which their columns ignore. */
export function spellingsOf(db: Db, name: string): string[] {
  const wanted = caseless(name);
  const all = statement<string>(
    db,
    'SELECT DISTINCT black FROM games WHERE black NOT NULL UNION SELECT DISTINCT white FROM games WHERE white NOT NULL',
  ).pluck();
  return all.all().filter((spelling) => caseless(spelling) === wanted);
}

const counted = (db: Db, name: string, spellings: readonly string[] = [name]): NameCount =>
  statement<NameCount>(
    db,
    `SELECT @name AS name, count(*) AS games FROM games WHERE NOT trashed AND
       (black IN (SELECT value FROM json_each(@spellings)) OR white IN (SELECT value FROM json_each(@spellings)))`,
  ).get({ name, spellings: JSON.stringify(spellings) }) ?? { name, games: 0 };

const mySpellings = (db: Db, name: string): string[] =>
  statement<string>(db, 'SELECT name FROM my_names')
    .pluck()
    .all()
    .filter((spelling) => caseless(spelling) === caseless(name));

export const myNames = (db: Db): NameCount[] =>
  statement<string>(db, 'SELECT name FROM chosen_names')
    .pluck()
    .all()
    .map((name) => counted(db, name, mySpellings(db, name)));

/** `my_names` holds every spelling that the games have of the user's names, so that SQL can match them. */
export function noteSpellings(db: Db, names: readonly (string | null)[]): void {
  const note = statement(db, 'INSERT OR IGNORE INTO my_names SELECT ? FROM chosen_names WHERE caseless = ?');
  for (const name of names) if (name !== null) note.run(name, caseless(name));
}

export function setMyName(db: Db, { name, isMine }: { name: string; isMine: boolean }): void {
  if (isMine) {
    statement(db, 'INSERT OR IGNORE INTO chosen_names VALUES (?, ?)').run(caseless(name), name);
    noteSpellings(db, [name, ...spellingsOf(db, name)]);
    return;
  }
  statement(db, 'DELETE FROM chosen_names WHERE caseless = ?').run(caseless(name));
  for (const spelling of mySpellings(db, name))
    statement(db, 'DELETE FROM my_names WHERE name = ?').run(spelling);
}

/** The players who are in most games of some collection, as the owner of a download from a server is. */
function collectionOwners(db: Db): string[] {
  const owners = statement<string>(
    db,
    `WITH sample AS (
       SELECT black, white FROM game_labels JOIN games ON games.id = game
       WHERE label = ? AND NOT trashed LIMIT ${GAMES_SAMPLED})
     SELECT name FROM (SELECT black AS name FROM sample UNION ALL SELECT white FROM sample) WHERE name IS NOT NULL
     GROUP BY name HAVING count(*) >= ${FEWEST_GAMES_OF_AN_OWNER} AND 2 * count(*) > (SELECT count(*) FROM sample)
     ORDER BY count(*) DESC`,
  ).pluck();
  return statement<number>(db, `SELECT id FROM labels WHERE kind = 'collection' ORDER BY id DESC`)
    .pluck()
    .all()
    .flatMap((label) => owners.all(label));
}

const busiestPlayers = (db: Db): string[] =>
  statement<string>(
    db,
    `SELECT name FROM (
       SELECT black AS name, count(*) AS games FROM games WHERE NOT trashed GROUP BY black
       UNION ALL SELECT white, count(*) FROM games WHERE NOT trashed GROUP BY white)
     WHERE name IS NOT NULL AND name NOT IN my_names
     GROUP BY name ORDER BY sum(games) DESC, name LIMIT ${SUGGESTIONS + 1}`,
  )
    .pluck()
    .all();

/** Nobody is their own opponent. `others` is a JSON array of names. */
const hasPlayed = (db: Db, name: string, others: string): boolean =>
  statement(
    db,
    `SELECT 1 FROM games WHERE NOT trashed AND (
       (black = @name AND white IN (SELECT value FROM json_each(@others))) OR
       (white = @name AND black IN (SELECT value FROM json_each(@others))))`,
  ).get({ name, others }) !== undefined;

/** The names that are likeliest to be the user's, the likeliest first. */
export function suggestedNames(db: Db, { except }: { except: readonly string[] }): NameCount[] {
  const taken = new Set([...except, ...myNames(db).map(({ name }) => name)].map(caseless));
  const owners = collectionOwners(db);
  const likelyMine = JSON.stringify([...owners, ...myNames(db).map(({ name }) => name)]);
  return [...owners, ...busiestPlayers(db).filter((name) => !hasPlayed(db, name, likelyMine))]
    .filter((name) => !taken.has(caseless(name)) && taken.add(caseless(name)))
    .slice(0, SUGGESTIONS)
    .map((name) => counted(db, name));
}

/** A game against oneself is neither a win nor a loss, so it is left out. */
const MY_GAMES = `(
  SELECT * FROM (
    SELECT colour, winner, iif(colour = 1, white, black) COLLATE NOCASE AS name
    FROM my_games JOIN games ON games.id = game)
  WHERE name IS NULL OR name NOT IN my_names)`;
const SCORE = `count(*) AS games, count(*) FILTER (WHERE winner = colour) AS wins,
  count(*) FILTER (WHERE winner = -colour) AS losses`;

export function myResults(db: Db): MyResults {
  const playing = (colour: Colour | null): WinsAndLosses =>
    statement(db, `SELECT ${SCORE} FROM ${MY_GAMES} WHERE colour = coalesce(?, colour)`).get(
      colour,
    ) as WinsAndLosses;
  const spellings = statement<WinsAndLosses & { name: string }>(
    db,
    `SELECT name, ${SCORE} FROM ${MY_GAMES} WHERE name IS NOT NULL GROUP BY name ORDER BY games DESC, name`,
  ).all();
  const byName = new Map<string, (typeof spellings)[number]>();
  for (const row of spellings) {
    const { name = row.name, games = 0, wins = 0, losses = 0 } = byName.get(caseless(row.name)) ?? {};
    byName.set(caseless(name), {
      name,
      games: games + row.games,
      wins: wins + row.wins,
      losses: losses + row.losses,
    });
  }
  const opponents = [...byName.values()].sort((a, b) => b.games - a.games);
  return { overall: playing(null), asBlack: playing(BLACK), asWhite: playing(WHITE), opponents };
}
