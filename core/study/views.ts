import type { Level, ProblemCategory, ProblemEntry } from '../problem/problem.ts';
import type { Result } from './attempt.ts';
import type { BookKind, Chapter } from './book.ts';
import type { Day } from './day.ts';
import type { RatedOpponent } from './glicko.ts';
import type { Losses, MissRate } from './misses.ts';
import type { QuizName } from './quiz/quiz.ts';
import type { SkillName } from './skill.ts';
import type { Start } from './start.ts';
import type { Mix } from './today.ts';
import type { Weaknesses } from './weakness.ts';

export interface SolvedCount {
  readonly total: number;
  /** Solved at least once, at the first try. */
  readonly solved: number;
}

export interface CategoryTally extends SolvedCount {
  readonly category: ProblemCategory;
  readonly levels: readonly (SolvedCount & { readonly level: Level })[];
  /** How many problems its course has, and how many of them have been solved or missed there. */
  readonly course: { readonly total: number; readonly done: number };
}

/** The most problems solved in one Rush. */
export interface RushBests {
  readonly today: number;
  readonly week: number;
  readonly ever: number;
}

/** How many problems were practised on a date of the student's own calendar. */
export interface Practice {
  readonly day: Day;
  readonly problems: number;
}

/** A book or a named set, as its card shows it. */
export interface Book extends SolvedCount {
  readonly id: number;
  readonly kind: BookKind;
  readonly title: string;
  readonly feedsToday: boolean;
  readonly tried: number;
  /** The index of the problem to go on with. Null if none can be drilled. */
  readonly place: number | null;
  /** The problem to picture it by. */
  readonly cover: string | null;
}

export interface Contents extends Book {
  readonly ids: readonly string[];
  readonly chapters: readonly Chapter[];
}

export interface Overview {
  /** The answer to the first start's question. */
  readonly start: Start | null;
  /** Some problem has been tried. The question is never put to someone who has. */
  readonly hasHistory: boolean;
  readonly weaknesses: Weaknesses;
  /** The titles of the books that Today's new problems come from. */
  readonly feeds: readonly string[];
  /** The latest answers in each quiz. */
  readonly quizzes: Readonly<Record<QuizName, SolvedCount>>;
  readonly left: Mix;
  readonly done: number;
  /** The reviews that tomorrow's plan will hold. */
  readonly tomorrow: number;
  readonly categories: readonly CategoryTally[];
  /** The student's own misses in games. */
  readonly mine: SolvedCount;
  /** How many misses of other players the library's games hold. */
  readonly others: number;
  readonly rating: RatedOpponent | null;
  readonly rush: RushBests;
  readonly streak: number;
  /** The last seven days, today last. */
  readonly week: readonly Practice[];
}

/** The game that a problem was found in, and the number of moves played before it. */
export interface GamePlace {
  readonly game: number;
  readonly move: number;
}

/** A problem, as a set shows it. */
export interface Dealt {
  readonly problem: ProblemEntry;
  readonly mine: boolean;
  /** The miss in the game was another player's. */
  readonly theirs: boolean;
  readonly unmarked: boolean;
  readonly suspended: boolean;
  /** The hints that it gave earlier today, in a showing that was left undecided. They still count. */
  readonly hints: number;
  readonly origin: GamePlace | null;
}

export interface CourseProblem {
  readonly dealt: Dealt;
  /** As the log has it. Null until the problem has been solved or missed in the course. */
  readonly result: Result | null;
}

export interface BookPlace {
  readonly title: string;
  readonly chapter: string | null;
  /** From 1. */
  readonly number: number;
  readonly total: number;
}

export interface Deal {
  /** Null once the set has nothing more to give. */
  readonly dealt: Dealt | null;
  /** How many more problems the set holds, this one included. */
  readonly left: number;
  /** Where it stands in the book that it was dealt from. */
  readonly place: BookPlace | null;
  /** How many problems of today's plan are done, in any sitting. */
  readonly doneToday: number;
  readonly rushBest: number;
  readonly rating: RatedOpponent | null;
}

export interface RatingPoint extends RatedOpponent {
  readonly day: Day;
}

/** Accuracy and speed are of this many latest showings, so that they tell of the student as they are now. */
export const RECENT_SHOWINGS = 100;

export interface Accuracy {
  readonly category: ProblemCategory;
  readonly showings: number;
  readonly solved: number;
  /** Of the solved ones. */
  readonly medianMs: number | null;
}

export interface Progress {
  readonly today: Day;
  /** A point for each day of practice; or, while those are few, for the start and each rated problem. */
  readonly ratings: Readonly<Record<SkillName, readonly RatingPoint[]>>;
  readonly weakest: ProblemCategory | null;
  readonly accuracy: readonly Accuracy[];
  readonly calendar: readonly Practice[];
  readonly streak: number;
  /** The reviews that each day's plan will hold, from today on. */
  readonly coming: readonly number[];
  readonly losses: Losses;
  readonly misses: readonly MissRate[];
  /** The student's own misses in games, by the technique that was missed. */
  readonly missed: readonly (SolvedCount & { readonly category: ProblemCategory })[];
}
