import { BLACK } from '../../core/board/colour.ts';
import { CAUSE_OF, type Finding, type GameScan } from '../../core/findings/finding.ts';
import type { SearchProblem } from '../../core/problem/problem.ts';
import { statement, type Db } from '../connection.ts';
import { addProblems, removeProblems } from '../problems/store.ts';
import { gameFindings, type Details } from './reads.ts';

/**
 * Makes the problems of "From my games" those of the findings that stand, and says whether any came or went.
 * A finding whose game is gone for good is kept only for the sake of the student's history.
 */
export function syncFindings(db: Db): boolean {
  statement(
    db,
    `DELETE FROM findings WHERE game IS NULL AND (problem NOT IN (SELECT problem FROM attempts)
       OR EXISTS (SELECT 1 FROM findings AS later WHERE later.problem = findings.problem AND later.id > findings.id))`,
  ).run();
  const texts = (sql: string): string[] => statement<string>(db, sql).pluck().all();
  const fallen = texts(
    `SELECT id FROM problems WHERE source = 'mine' AND id NOT IN (SELECT problem FROM live_findings)`,
  );
  const missing = texts(
    `SELECT posed FROM findings WHERE id IN
       (SELECT id FROM live_findings WHERE problem NOT IN (SELECT id FROM problems)) ORDER BY stake DESC`,
  );
  removeProblems(db, 'mine', fallen);
  addProblems(
    db,
    'mine',
    missing.map((posed) => JSON.parse(posed) as SearchProblem),
  );
  return fallen.length + missing.length > 0;
}

type Mistake = Pick<Finding, 'colour' | 'stones'>;

/** A new scan may mark a fight at another move, as another problem. What the user said of it still holds. */
const isSameMistake = (a: Mistake, b: Mistake): boolean =>
  a.colour === b.colour && a.stones.some((stone) => b.stones.includes(stone));

interface Scanned {
  readonly game: number;
  /** The revision that was scanned. */
  readonly revision: number;
  readonly scan: GameScan;
}

/** Replaces a game's findings, and says whether the problems changed. The scan of an outdated revision is dropped. */
export function saveScan(db: Db, { game, revision, scan }: Scanned): boolean {
  const players = statement<{ black: string | null; white: string | null }>(
    db,
    'SELECT black, white FROM games WHERE id = ? AND revision = ?',
  ).get(game, revision);
  if (!players) return false;
  statement(db, 'REPLACE INTO scans VALUES (?, ?, ?, ?)').run(
    game,
    revision,
    scan.blackMoves,
    scan.whiteMoves,
  );
  const dismissed = gameFindings(db, { game }).filter(({ isDismissed }) => isDismissed);
  const { changes } = statement(db, 'UPDATE findings SET game = NULL WHERE game = ?').run(game);
  for (const { move, colour, stake, id, problem, ...details } of scan.findings) {
    statement(
      db,
      `INSERT INTO findings (game, move, colour, stake, player, problem, details, posed, cause)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(
      game,
      move,
      colour,
      stake,
      colour === BLACK ? players.black : players.white,
      id,
      JSON.stringify(details satisfies Details),
      problem && JSON.stringify(problem),
      CAUSE_OF[details.kind],
    );
    if (dismissed.some((old) => isSameMistake(old, { colour, stones: details.stones })))
      statement(db, 'INSERT OR IGNORE INTO dismissals VALUES (?)').run(id);
  }
  return changes + scan.findings.length > 0 && syncFindings(db);
}

/** Keeps the first findings of a game that has had no scan, and leaves the whole scan due. */
export function saveGlance(db: Db, glance: Scanned): boolean {
  if (statement(db, 'SELECT 1 FROM scans WHERE game = ?').get(glance.game)) return false;
  const haveProblemsChanged = saveScan(db, glance);
  statement(db, 'UPDATE scans SET revision = 0 WHERE game = ?').run(glance.game);
  return haveProblemsChanged;
}

export function dismissFinding(
  db: Db,
  input: { readonly problem: string; readonly isDismissed: boolean },
): void {
  const sql = input.isDismissed
    ? 'INSERT OR IGNORE INTO dismissals SELECT problem FROM findings WHERE problem = ?'
    : 'DELETE FROM dismissals WHERE problem = ?';
  statement(db, sql).run(input.problem);
  syncFindings(db);
}

export function pauseScan(db: Db, { isPaused }: { readonly isPaused: boolean }): void {
  statement(db, 'UPDATE scan_state SET paused = ?').run(Number(isPaused));
}

/** Asking for all also ends a pause. */
export function scanAllGames(db: Db, { isWanted }: { readonly isWanted: boolean }): void {
  const change = isWanted ? 'paused = 0, through = (SELECT coalesce(max(id), 0) FROM games)' : 'through = 0';
  statement(db, `UPDATE scan_state SET ${change}`).run();
}

export const findingsWrites = { dismissFinding, pauseScan, saveGlance, saveScan, scanAllGames, syncFindings };
