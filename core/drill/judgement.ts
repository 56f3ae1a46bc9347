import type { Point } from '../board/point.ts';
import type { Status } from '../reader/life/question.ts';
import type { Category, Verdict } from '../reader/question.ts';

/** Why a move fails. Each kind is a fact of the position after the reply, which is played `at`. */
export type Refutation =
  | { readonly kind: 'ko' }
  /** The reply takes the student's stones. */
  | { readonly kind: 'captures'; readonly at: Point; readonly stones: readonly Point[] }
  /** The chase along `path` meets a stone of the defender's. */
  | { readonly kind: 'ladder-breaker'; readonly path: readonly Point[]; readonly stone: Point }
  /** The chase along `path` costs a chasing stone. */
  | { readonly kind: 'ladder-flaw'; readonly path: readonly Point[]; readonly stone: Point }
  | { readonly kind: 'eyes'; readonly at: Point }
  | { readonly kind: 'connects'; readonly at: Point; readonly liberties: number }
  /** The reply puts the student's `stone` in atari. */
  | { readonly kind: 'counter-atari'; readonly at: Point; readonly stone: Point }
  | { readonly kind: 'extends'; readonly at: Point; readonly liberties: number }
  | { readonly kind: 'slips-away'; readonly at: Point }
  /** The target needs no reply. */
  | { readonly kind: 'safe' }
  /** The student's marked stones come off. */
  | { readonly kind: 'taken'; readonly at: Point }
  /** The student's marked stones cannot get away. A ladder has a `path`. */
  | {
      readonly kind: 'caught';
      readonly at: Point;
      readonly category: Category;
      readonly path: readonly Point[];
    }
  /** A group's fate. The reply `isVital` if the student should have played there himself. */
  | { readonly kind: 'lives' | 'dies'; readonly at: Point; readonly isVital: boolean }
  | { readonly kind: 'seki' | 'gets-out'; readonly at: Point }
  | { readonly kind: 'false-eye'; readonly at: Point; readonly eye: Point }
  /** The race is lost. By a `move`, the reply could not wait; by a `liberty`, the winner also has just one more. */
  | { readonly kind: 'race'; readonly at: Point; readonly margin: 'liberty' | 'move' | null }
  /** The problem's file marks the move as wrong, or has no line for it. */
  | { readonly kind: 'key-wrong' }
  | { readonly kind: 'key-silent' };

/** What is worth saying about a move that works. */
export type Remark =
  | { readonly kind: 'slower'; readonly quicker: Point }
  /** The move has nothing to do with the fight, which was decided before it. */
  | { readonly kind: 'idle' }
  /** After too many detours, the rest of the capture is played for the student. */
  | { readonly kind: 'played-out' }
  /** The student chose a ladder where a net works too. */
  | { readonly kind: 'net-is-safer'; readonly net: Point }
  /** The student chose a net where a ladder works too. */
  | { readonly kind: 'safe-net' }
  /** The student's group lives in seki, where the `better` move lives outright. */
  | { readonly kind: 'only-seki'; readonly better: Point };

/** How a fight for a group's life was won. */
export type Finish =
  | { readonly kind: 'dead' | 'alive' | 'out' | 'seki' | 'ko' | 'race' }
  | { readonly kind: 'false-eye'; readonly eye: Point };

export type MoveStanding =
  | { readonly standing: 'right'; readonly remark: Remark | null; readonly finish?: Finish }
  /** A threat that has to be answered, after which the goal is still there to be reached. */
  | { readonly standing: 'forcing' }
  /** On an unmarked board, a move that wins some other fight. It is taken back, and costs nothing. */
  | { readonly standing: 'elsewhere' }
  | { readonly standing: 'wrong'; readonly refutation: Refutation }
  /** Nothing is proved. If the move starts a ladder that fails, that much is still a fact, and worth showing. */
  | { readonly standing: 'unknown'; readonly ladder?: Refutation };

/** What follows a move on the board. */
export interface Continuation {
  /** The opponent's reply. More than one move is a ladder that plays itself out, the colours in turn. */
  readonly replies: readonly Point[];
  /** Whether the fight is over after them, and how it went for the student. */
  readonly end: 'won' | 'lost' | null;
}

export type Judgement = MoveStanding & Continuation;

/** A move that costs nothing, but brings the goal no nearer. */
export const isDetour = (judgement: Judgement): boolean =>
  judgement.standing === 'forcing' ||
  judgement.standing === 'elsewhere' ||
  (judgement.standing === 'right' &&
    (judgement.remark?.kind === 'idle' || judgement.remark?.kind === 'slower'));

/** How a position of free play stands. */
export interface Outlook {
  /** The target's fate with best play, or null where only the problem's file can say anything. */
  readonly verdict: Verdict | null;
  /** The moves that work for the side to play. Empty if it has none, or needs none. */
  readonly moves: readonly Point[];
  /** Some other move could not be read out. */
  readonly isPartial?: boolean;
  /** A group's fate, which tells seki from life. */
  readonly status?: Status;
}

/** What a judgement holds against the move, whether or not that is enough to fail it. */
export const refutationOf = (judgement: Judgement): Refutation | undefined =>
  judgement.standing === 'wrong'
    ? judgement.refutation
    : judgement.standing === 'unknown'
      ? judgement.ladder
      : undefined;
