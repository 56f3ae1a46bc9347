import { describe, expect, it } from 'vitest';
import { PASS } from '../../../core/board/point.ts';
import { ORIENTATIONS } from '../../../core/board/symmetry.ts';
import type { Judgement } from '../../../core/drill/judgement.ts';
import { makeTask } from '../../../core/drill/task.ts';
import { DETOURS_AT_MOST, MAX_TRY_MOVES, NEW_TRY, tryAfter } from '../../../core/drill/try.ts';
import { KO, problemOf } from './positions.ts';

const { problem, labels } = problemOf(KO);
const task = makeTask(problem, ORIENTATIONS[0]);
const goOn = { replies: [PASS], end: null } as const;
const RIGHT: Judgement = { standing: 'right', remark: null, ...goOn };
const WON: Judgement = { ...RIGHT, replies: [], end: 'won' };
const ONLY_KO: Judgement = { standing: 'wrong', refutation: { kind: 'ko' }, ...goOn };

const after = (...judgements: Judgement[]) =>
  judgements.reduce(
    (current, judgement) => tryAfter({ task, before: current, move: PASS, seed: 0 }, judgement),
    NEW_TRY,
  );

describe('a try', () => {
  it('is called off at no cost after endless forcing moves', () => {
    const forcing = Array<Judgement>(DETOURS_AT_MOST).fill({ standing: 'forcing', ...goOn });
    expect(after(...forcing.slice(1))).toMatchObject({ ending: null, outcome: 'open' });
    expect(after(...forcing)).toMatchObject({ ending: 'stalled', outcome: 'unjudged' });
  });

  it('ends whatever is played', () => {
    expect(after(...Array<Judgement>(MAX_TRY_MOVES / 2).fill(RIGHT)).ending).toBe('stalled');
  });

  it('remembers the first mistake', () => {
    expect(after(RIGHT, ONLY_KO, ONLY_KO, RIGHT)).toMatchObject({ outcome: 'failed', mistake: 2 });
  });

  it('is open again once a doubted move is followed by one that is proved', () => {
    expect(after({ standing: 'unknown', ...goOn }, RIGHT).outcome).toBe('open');
  });

  it('is not solved by winning a ko against an opponent with no threats', () => {
    expect(tryAfter({ task, before: after(ONLY_KO), move: labels.a[0], seed: 0 }, WON)).toMatchObject({
      ending: 'won-ko',
      outcome: 'failed',
    });
  });

  it('is solved if what was called a ko is won without one', () => {
    expect(after(ONLY_KO, WON).outcome).toBe('solved');
  });
});
