import type { Cause } from '../../core/findings/finding.ts';
import type { Day } from '../../core/study/day.ts';
import type { Candidate } from '../../core/study/deal.ts';
import type { Card } from '../../core/study/schedule.ts';
import { SKILL_NAMES, type Skill, type SkillName, type Skills } from '../../core/study/skill.ts';
import { startingSkills, type Start } from '../../core/study/start.ts';
import { applyAttempt, type AttemptEffect } from '../../core/study/student.ts';
import { statement, type Db } from '../connection.ts';
import { triesFrom, type LoggedAttempt } from './log.ts';

export type CardRow = Omit<Card, 'solved' | 'everSolved'> & { solved: number; everSolved: number };

/** Of `study_results r`. */
export const CARD_COLUMNS =
  'r.stability, r.difficulty, r.day AS seen, r.due, r.solved, r.ever_solved AS everSolved';

export const parseCard = ({ stability, difficulty, seen, due, solved, everSolved }: CardRow): Card => ({
  stability,
  difficulty,
  seen,
  due,
  solved: solved === 1,
  everSolved: everSolved === 1,
});

export function cardOf(db: Db, problem: string): Card | null {
  const row = statement<CardRow>(
    db,
    `SELECT ${CARD_COLUMNS} FROM study_results r WHERE problem = ? ORDER BY attempt DESC LIMIT 1`,
  ).get(problem);
  return row ? parseCard(row) : null;
}

export const startOf = (db: Db): { start: Start; day: Day } | undefined =>
  statement<{ start: Start; day: Day }>(db, 'SELECT start, day FROM study_start').get();

/** How the student was rated before the first problem. */
export function firstSkills(db: Db): Skills {
  const answer = startOf(db);
  return answer ? startingSkills(answer.start, answer.day) : {};
}

export const hasHistory = (db: Db): boolean => statement(db, 'SELECT 1 FROM attempts').get() !== undefined;

export function skillsOf(db: Db): Skills {
  const latest = statement<Skill>(
    db,
    'SELECT value, deviation, volatility, day FROM study_ratings WHERE skill = ? ORDER BY attempt DESC LIMIT 1',
  );
  const skills: Partial<Record<SkillName, Skill>> = { ...firstSkills(db) };
  for (const name of SKILL_NAMES) {
    const skill = latest.get(name);
    if (skill) skills[name] = skill;
  }
  return skills;
}

function addResult(db: Db, { id, problem }: LoggedAttempt, before: Skills, effect: AttemptEffect): void {
  const { card, reason, skills } = effect;
  statement(
    db,
    `INSERT INTO study_results
       (attempt, problem, reason, day, solved, ever_solved, stability, difficulty, due)
     VALUES (@id, @problem, @reason, @seen, @solved, @everSolved, @stability, @difficulty, @due)`,
  ).run({
    id,
    problem,
    reason,
    ...card,
    solved: Number(card.solved),
    everSolved: Number(card.everSolved),
  });
  const addRating = statement(
    db,
    `INSERT INTO study_ratings (skill, attempt, day, value, deviation, volatility)
     VALUES (@name, @id, @day, @value, @deviation, @volatility)`,
  );
  for (const name of SKILL_NAMES) {
    if (skills[name] !== before[name]) addRating.run({ name, id, ...skills[name] });
  }
}

/** Forgets what followed from the log's line `first` on, and works it out again. From 0, that rebuilds all. */
export function replayFrom(db: Db, first: number): void {
  statement(db, 'DELETE FROM study_results WHERE attempt >= ?').run(first);
  const forgetRatings = statement(db, 'DELETE FROM study_ratings WHERE skill = ? AND attempt >= ?');
  for (const name of SKILL_NAMES) forgetRatings.run(name, first);
  let skills = skillsOf(db);
  for (const attempt of triesFrom(db, first)) {
    const effect = applyAttempt(skills, cardOf(db, attempt.problem), attempt, attempt.planDay);
    if (!effect) continue;
    addResult(db, attempt, skills, effect);
    skills = effect.skills;
  }
}

/** An SQL expression for the `Status` of the problem whose id is in `idColumn`, which must be qualified. */
export const statusSql = (idColumn: string): string => `
  CASE WHEN ${idColumn} IN (SELECT problem FROM suspensions) THEN 'suspended'
  ELSE coalesce(
    (SELECT iif(solved, 'solved', 'missed') FROM study_results
     WHERE problem = ${idColumn} ORDER BY attempt DESC LIMIT 1),
    'new')
  END`;

export const isSuspended = (db: Db, problem: string): boolean =>
  statement(db, 'SELECT 1 FROM suspensions WHERE problem = ?').get(problem) !== undefined;

type CandidateRow = Pick<Candidate, 'id' | 'category' | 'level'> &
  Record<'mine' | 'own' | 'imported' | 'isOneMove', number | null> & { cause: Cause | null } & (
    CardRow | { seen: null }
  );

/** Every problem that a set may deal, with the student's memory of it. */
export const candidatesOf = (db: Db): Candidate[] =>
  statement<CandidateRow>(
    db,
    `SELECT p.id, p.category, p.level, p.source = 'mine' AS mine, f.own, p.source = 'imported' AS imported,
       CASE WHEN p.level = 1 AND p.category = 'basic' AND p.goal = 'capture'
         THEN json_array_length(p.body, '$.line') = 1 END AS isOneMove,
       ${CARD_COLUMNS},
       (SELECT cause FROM findings WHERE id = f.finding) AS cause
     FROM problems p
     LEFT JOIN (SELECT problem, max(own) AS own, max(stake) AS stake, max(id) AS finding
       FROM live_findings GROUP BY problem) f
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
      cause: row.cause ?? undefined,
      imported: row.imported === 1,
      isOneMove: row.isOneMove === 1,
      card: row.seen === null ? null : parseCard(row),
    }));
