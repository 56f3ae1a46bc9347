import { describe, expect, it } from 'vitest';
import { BLACK, WHITE } from '../../../core/board/colour.ts';
import { readPaper } from '../../../core/reader/paper.ts';
import type { Question } from '../../../core/reader/question.ts';
import { questionAfter, read } from '../../../core/reader/reader.ts';
import { experimentProblems } from '../../../db/pack/index.ts';
import { ask } from './questions.ts';

describe("the paper's reader", () => {
  it('captures a stone on the second line, with a line that takes it off', () => {
    const { question } = ask('. . . . . \n . X @ . . \n . . X X .', BLACK, 7);
    const { verdict, move, line } = readPaper(question);
    expect({ verdict, move }).toEqual({ verdict: 'captures', move: line[0] });
    expect(line.reduce<Question | null>((each, next) => questionAfter(each!, next), question)).toBeNull();
  });

  it('gives up at four liberties', () => {
    const { question } = ask('X X X X X X \n X . . . . X \n X @ O O O X \n X X X X X X', BLACK, 9);
    expect(readPaper(question)).toMatchObject({ verdict: 'escapes', nodes: 1 });
    expect(read(question).verdict).toBe('captures');
  });

  it('does not see that the defender can take an attacking stone', () => {
    const { question, labels } = ask('a X @ . X . \n . O X X X . \n . . . . . .', WHITE, 7);
    expect(readPaper(question).verdict).toBe('captures');
    expect(readPaper(question).line).not.toContain(labels.a[0]);
    expect(read(question).verdict).not.toBe('captures');
  });

  it('is outdone by the full reader, which solves all twenty problems of the experiment', () => {
    const problems = experimentProblems();
    expect(problems).toHaveLength(20);
    for (const problem of problems) expect(problem.answers).toContain(read(problem).move);
  });
});
