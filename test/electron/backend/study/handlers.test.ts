import { expect, test } from 'vitest';
import { attempt, noon } from '../../../core/study/attempts.ts';
import { openBackend } from '../../../support/backend.ts';

test('guest mode records nothing', async () => {
  const { call } = openBackend();
  await call('settings.set', { guest: true });
  await call('study.record', attempt({ problem: 'guest' }));
  await call('settings.set', { guest: false });
  await call('study.record', attempt({ problem: 'student' }));
  expect((await call('study.history')).match(/guest|student/g)).toEqual(['student']);
  expect((await call('study.overview', noon(0))).done).toBe(1);
});

test('a line that makes no sense is refused, naming the field', async () => {
  const { call } = openBackend();
  await expect(call('study.record', attempt({ moves: ['D4 D5'] }))).rejects.toThrow('moves.0');
  await expect(call('study.record', attempt({ hints: 4 }))).rejects.toThrow('hints');
});

test('the day turns again after a clock that was a year ahead is put right', async () => {
  const { call } = openBackend();
  await call('study.record', attempt(noon(365)));
  expect((await call('study.overview', noon(0))).done).toBe(1);
  expect((await call('study.overview', noon(1))).done).toBe(0);
});
