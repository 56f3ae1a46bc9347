import { expect, test } from 'vitest';
import { bundledProblems } from '../../db/pack/index.ts';
import { getProblem } from '../../db/problems/store.ts';
import { seedPack } from '../../db/problems/writes.ts';
import { cardOf, skillsOf } from '../../db/study/results.ts';
import { noon } from '../core/study/attempts.ts';
import { openLibrary, playToday, progress, record } from './study/library.ts';

test('a problem that leaves the pack keeps its history, is not dealt, and has it still if it comes back', () => {
  const db = openLibrary();
  const [gone, corrected, ...rest] = bundledProblems().slice(0, 5);
  seedPack(db, 'first', [gone, { ...corrected, answers: [0] }, ...rest]);
  for (const { id } of [gone, corrected]) record(db, { ...noon(0), problem: id });
  const history = () => ({
    attempts: db.prepare('SELECT * FROM attempts').all(),
    cards: [gone, corrected].map(({ id }) => cardOf(db, id)),
    skills: skillsOf(db),
    calendar: progress(db, noon(0)).calendar,
  });
  const before = history();
  expect(before.cards).toMatchObject([{ everSolved: true }, { everSolved: true }]);

  seedPack(db, 'second', [corrected, ...rest]);
  expect(history()).toEqual(before);
  expect(getProblem(db, corrected.id)?.answers).toEqual(corrected.answers);
  const dealt = playToday(db, noon(400));
  expect([dealt.includes(gone.id), dealt.includes(corrected.id)]).toEqual([false, true]);

  seedPack(db, 'third', [gone, corrected, ...rest]);
  expect(cardOf(db, gone.id)).toEqual(before.cards[0]);
  expect(playToday(db, noon(401))).toContain(gone.id);
});
