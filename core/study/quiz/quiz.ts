import type { Colour } from '../../board/colour.ts';
import type { Point } from '../../board/point.ts';
import type { Position } from '../../board/position.ts';
import type { AnyQuestion } from '../../problem/problem.ts';

/** The drills that ask for a judgement, and not for a line of play. */
export const QUIZZES = ['ladder', 'life', 'notice'] as const;
export type QuizName = (typeof QUIZZES)[number];

export const LADDER_ANSWERS = ['works', 'fails'] as const;
export type LadderAnswer = (typeof LADDER_ANSWERS)[number];

/** Under `unsettled`, whoever moves first wins. */
export const LIFE_ANSWERS = ['alive', 'dead', 'unsettled'] as const;
export type LifeAnswer = (typeof LIFE_ANSWERS)[number];

/** A line that shows why an answer is right: `toPlay` first, then the colours in turn. */
export interface QuizLine {
  readonly toPlay: Colour;
  readonly line: readonly Point[];
}

interface Status {
  readonly position: Position;
  readonly targets: readonly Point[];
  readonly proofs: readonly QuizLine[];
  /** The problem that it was made from. */
  readonly source: string;
}

export interface LadderQuiz extends Status {
  readonly quiz: 'ladder';
  readonly answer: LadderAnswer;
  readonly breaker: Point | null;
}

export interface LifeQuiz extends Status {
  readonly quiz: 'life';
  readonly answer: LifeAnswer;
}

/** Stones whose fate hangs on the next move. */
export interface QuizFight {
  readonly question: AnyQuestion;
  readonly line: readonly Point[];
}

export interface NoticeQuiz {
  readonly quiz: 'notice';
  readonly position: Position;
  readonly toPlay: Colour;
  /** The largest first. None where there is nothing to find. */
  readonly fights: readonly QuizFight[];
  readonly game: number;
  /** The number of moves played. */
  readonly move: number;
}

export type Quiz = LadderQuiz | LifeQuiz | NoticeQuiz;

/** What the reader makes of a move on a board with no marks. */
export type Noticed =
  { readonly standing: 'right'; readonly fight: QuizFight } | { readonly standing: 'wrong' | 'unknown' };

/** A card on Train tells of this many latest answers. */
export const RECENT_ANSWERS = 20;
