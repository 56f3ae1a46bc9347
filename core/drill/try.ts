import type { Point } from '../board/point.ts';
import type { Question } from '../reader/question.ts';
import { seededRandom, type Random } from '../random.ts';
import { isDetour, type Judgement, type Outlook } from './judgement.ts';
import { momentAfter, type Situation, type Task } from './task.ts';

/** After this many moves that bring the goal no nearer, the student is reminded of it. */
export const NUDGE_AFTER = 3;
/** After this many a capture that is certain is played out, and any other try is called off at no cost. */
export const DETOURS_AT_MOST = 8;
/** Both sides' moves in one try: twice the longest ladder of the largest board, and an end to any cycle. */
export const MAX_TRY_MOVES = 400;

/**
 * `open`: nothing is decided yet. `failed`: a move was refuted, or the student asked for the solution.
 * `unjudged`: the reader could not tell, which must cost the student nothing.
 */
export const TRY_OUTCOMES = ['open', 'solved', 'failed', 'unjudged'] as const;
export type TryOutcome = (typeof TRY_OUTCOMES)[number];

/** How a try came to its end. `won-ko`: the goal was reached, but only because the opponent made no ko threat. */
export type TryEnding = 'won' | 'won-ko' | 'lost' | 'stalled';

/** One try at a task. */
export interface Try {
  readonly moves: readonly Point[];
  readonly outcome: TryOutcome;
  /** The judgement of the student's latest move. */
  readonly last: Judgement | null;
  /** The index in `moves` of the move that failed the try. */
  readonly mistake: number | null;
  readonly detours: number;
  /** The reader has called the fight a ko. */
  readonly isKo: boolean;
  readonly ending: TryEnding | null;
}

/** A move of the student's, with all that is needed to judge it and to answer it. */
export interface Turn {
  readonly task: Task;
  /** The try up to the move. */
  readonly before: Omit<Try, 'last' | 'ending'>;
  readonly move: Point;
  /** Chooses between equally good replies. */
  readonly seed: number;
  /** In reading practice, the rest of the line that the student has entered, the reply first. */
  readonly foreseen?: readonly Point[];
}

/** All that the drill asks of the reader for one kind of goal. The fight is still on the board. */
export interface GoalJudge {
  judge(turn: Turn): Judgement;
  /** Null if no move works any more. `judge` never calls this move wrong. */
  bestMove(situation: Situation): Point | null;
  outlook(situation: Situation): Outlook;
  /** Reads ahead, so that the first verdict comes at once. */
  prepare?(task: Task): void;
}

export const NEW_TRY: Try = {
  moves: [],
  outcome: 'open',
  last: null,
  mistake: null,
  detours: 0,
  isKo: false,
  ending: null,
};

const hasKoBeenTaken = (start: Question, moves: readonly Point[]): boolean =>
  moves.some((_, index) => momentAfter(start, moves.slice(0, index + 1)).position.ko !== null);

function outcomeAfter(before: TryOutcome, { standing }: Judgement, ending: TryEnding | null): TryOutcome {
  if (ending === 'won') return 'solved';
  if (before === 'failed') return 'failed';
  if (ending === 'stalled' || standing === 'unknown') return 'unjudged';
  // After a move that could not be judged, there is no telling which move was the mistake.
  if (standing === 'wrong') return before === 'unjudged' ? 'unjudged' : 'failed';
  return standing === 'right' ? 'open' : before;
}

/** The try after a move of the student's and its judgement. */
export function tryAfter({ task, before, move }: Turn, judgement: Judgement): Try {
  const moves =
    judgement.standing === 'elsewhere' ? before.moves : [...before.moves, move, ...judgement.replies];
  const detours = before.detours + (isDetour(judgement) ? 1 : 0);
  const isKo = before.isKo || (judgement.standing === 'wrong' && judgement.refutation.kind === 'ko');
  const isStalled = detours >= DETOURS_AT_MOST || moves.length >= MAX_TRY_MOVES;
  const isKoWin = judgement.end === 'won' && isKo && hasKoBeenTaken(task, moves);
  const ending = isKoWin ? 'won-ko' : (judgement.end ?? (isStalled ? 'stalled' : null));
  const outcome = outcomeAfter(before.outcome, judgement, ending);
  const mistake = outcome === 'failed' ? (before.mistake ?? before.moves.length) : null;
  return { moves, outcome, last: judgement, mistake, detours, isKo, ending };
}

/** Both sides' moves in turn, the one to be judged last. */
export const movesOf = ({ before, move }: Turn): Point[] => [...before.moves, move];

/** The same turn always meets the same reply. */
export const randomOf = ({ before, seed }: Turn): Random => seededRandom(seed + before.moves.length + 1);
