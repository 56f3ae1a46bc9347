import type { Candidate } from '../../core/study/deal.ts';
import { statement, type Db } from '../connection.ts';
import { CARD_COLUMNS, parseCard, type CardRow } from './results.ts';

type Row = Pick<Candidate, 'id' | 'category' | 'level'> & { mine: number; own: number | null } & (
    CardRow | { seen: null }
  );

/** Every problem that a set may deal, with the student's memory of it. */
export const candidatesOf = (db: Db): Candidate[] =>
  statement<Row>(
    db,
    `SELECT p.id, p.category, p.level, p.source = 'mine' AS mine, f.own, ${CARD_COLUMNS}
     FROM problems p
     LEFT JOIN (SELECT problem, max(own) AS own, max(stake) AS stake FROM live_findings GROUP BY problem) f
       ON f.problem = p.id AND p.source = 'mine'
     LEFT JOIN study_results r ON r.attempt = (SELECT max(attempt) FROM study_results WHERE problem = p.id)
     WHERE p.answered AND p.id NOT IN (SELECT problem FROM suspensions)
     ORDER BY f.own DESC, f.stake DESC`,
  )
    .all()
    .map((row) => ({
      id: row.id,
      category: row.category,
      level: row.level,
      mine: row.mine === 1,
      own: row.own === 1,
      card: row.seen === null ? null : parseCard(row),
    }));
