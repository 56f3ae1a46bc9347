import { expect, it } from 'vitest';
import type { Question } from '../../../core/reader/question.ts';
import { readWithin } from '../../../core/reader/reader.ts';
import { watched } from '../../../core/reader/search/watch.ts';
import { randomQuestions } from './questions.ts';

const read = (question: Question) => readWithin(question, { allowance: 8, nodes: 5000 });

it('stops a search at the first poll after a cancel, and leaves no trace on later answers', () => {
  const questions = randomQuestions(40);
  const before = questions.map((question) => read(question));
  const long = questions.filter((_, i) => before[i].nodes > 1100);
  expect(long.length).toBeGreaterThan(1);
  for (const question of long) {
    const reports: number[] = [];
    const watcher = {
      isCancelled: () => reports.length >= 2,
      progress: (nodes: number) => void reports.push(nodes),
    };
    expect(() => watched(watcher, () => read(question))).toThrow('Cancelled.');
    expect(reports).toEqual([512, 1024]);
    expect(read(question)).toEqual(before[questions.indexOf(question)]);
  }
});
