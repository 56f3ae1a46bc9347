import { describe, expect, it } from 'vitest';
import { WHITE } from '../../../core/board/colour.ts';
import { solve } from '../../../core/reader/solve.ts';
import { likeliestTargets } from '../../../core/reader/target.ts';
import { captureLine } from '../../../core/reader/line.ts';
import { nameLine } from '../../../core/reader/technique.ts';
import { readMove } from '../../../core/reader/reader.ts';
import { CONNECTIONS } from './lessons/connections.ts';
import { LADDERS } from './lessons/ladders.ts';
import { everyWay, setUp } from './lessons/lesson.ts';
import { NETS } from './lessons/nets.ts';
import { SNAPBACKS } from './lessons/snapbacks.ts';

const COURSE = { shicho: LADDERS, geta: NETS, 'utte-gaeshi': SNAPBACKS, 'oi-otoshi': CONNECTIONS };

describe.each(Object.entries(COURSE))('lessons in %s', (category, lessons) => {
  it.each(lessons)('$name', (lesson) => {
    const { question, labels } = setUp(lesson);
    const solution = solve(question);
    expect(solution).toMatchObject({ verdict: 'captures', category });
    expect(solution.moves).toContain(labels.a[0]);
    expect(solution.tags).toEqual(expect.arrayContaining(lesson.tags ?? []));

    for (const turned of everyWay(lesson)) {
      expect(readMove(turned.question, turned.at('a')).verdict).toBe('captures');
      expect(nameLine(turned.question, captureLine(turned.question)).category).toBe(category);
    }

    const unmarked = { ...question, targets: likeliestTargets(question.position, WHITE) };
    expect(nameLine(unmarked, captureLine(unmarked)).category).toBe(category);
  });
});
