import { afterEach, describe, expect, it, vi } from 'vitest';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import type { Verdict } from '../../../core/reader/question.ts';
import type { Purpose } from '../../../core/reader/reader.ts';
import { bestMove } from '../../../core/drill/judge.ts';
import { makeTask } from '../../../core/drill/task.ts';
import { NEW_TRY } from '../../../core/drill/try.ts';
import { NET, problemOf, THREATENED } from './positions.ts';
import { playMove, playMoves } from './play.ts';

/** Verdicts that take the place of the reader's own, to stand for a fight that is too deep for it. */
const planted = vi.hoisted(() => ({ verdicts: {} as Partial<Record<Purpose, Verdict>> }));

vi.mock('../../../core/reader/reader.ts', async (original) => {
  const reader = await original<typeof import('../../../core/reader/reader.ts')>();
  const readMove: typeof reader.readMove = (question, move, effort = 'normal') => {
    const reading = reader.readMove(question, move, effort);
    return { ...reading, verdict: planted.verdicts[effort] ?? reading.verdict };
  };
  const read: typeof reader.read = (question, purpose = 'normal') => {
    const reading = reader.read(question, purpose);
    return purpose === 'whole-chase'
      ? { ...reading, verdict: planted.verdicts[purpose] ?? reading.verdict }
      : reading;
  };
  return { ...reader, read, readMove };
});

afterEach(() => (planted.verdicts = {}));

const { problem, labels } = problemOf(NET);
const task = makeTask(problem, ORIENTATIONS[0]);

describe('a reader in doubt', () => {
  it('cannot fail a move unless deep effort agrees', () => {
    planted.verdicts = { quick: 'escapes', normal: 'escapes' };
    expect(playMoves(task, [labels.a[0]]).last!.standing).toBe('right');
  });

  it('does not pass an escape that is none of the answers unless deep effort agrees', () => {
    const escape = problemOf(THREATENED);
    planted.verdicts = { quick: 'escapes', normal: 'escapes' };
    expect(playMoves(makeTask(escape.problem, ORIENTATIONS[0]), [escape.labels.z[0]]).outcome).toBe('failed');
  });

  it('costs the student nothing, even when the move then turns out badly', () => {
    planted.verdicts = { quick: 'escapes', normal: 'escapes', deep: 'unknown' };
    const doubted = playMoves(task, [labels.b[0]]);
    expect(doubted).toMatchObject({ outcome: 'unjudged', last: { standing: 'unknown', replies: labels.c } });
    planted.verdicts = {};
    expect(playMove(task, doubted, labels.z[0])).toMatchObject({
      outcome: 'unjudged',
      last: { standing: 'wrong' },
    });
  });

  it('cannot fail a move whose refutation is not seen to hold over the whole chase', () => {
    planted.verdicts = { 'whole-chase': 'unknown' };
    expect(playMoves(task, [labels.z[0]]).outcome).toBe('unjudged');
    expect(playMoves(task, [labels.b[0]])).toMatchObject({
      outcome: 'unjudged',
      last: { ladder: { kind: 'ladder-breaker' } },
    });
  });

  it('reads as deeply for a student who is playing on', () => {
    planted.verdicts = { quick: 'escapes', normal: 'escapes' };
    expect(playMove(task, { ...NEW_TRY, outcome: 'failed' }, labels.a[0]).last!.standing).toBe('right');
  });

  it('cannot fail the problem’s own answer', () => {
    planted.verdicts = { quick: 'escapes', normal: 'escapes', deep: 'escapes' };
    expect(playMoves(task, [labels.a[0]]).outcome).toBe('unjudged');
  });

  it('is overruled by a student who plays on and captures after all', () => {
    planted.verdicts = { quick: 'escapes', normal: 'escapes', deep: 'escapes', 'whole-chase': 'escapes' };
    let current = playMoves({ ...task, answers: [], line: [] }, [labels.a[0]]);
    expect(current.outcome).toBe('failed');
    planted.verdicts = {};
    while (!current.ending) current = playMove(task, current, bestMove({ task, moves: current.moves })!);
    expect(current).toMatchObject({ outcome: 'solved', mistake: null });
  });
});
