import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { SearchProblem } from '../problem/problem.ts';
import type { LifeQuestion } from '../reader/life/question.ts';
import type { Question } from '../reader/question.ts';

/** What a player loses games by. Only an outside engine sees the `wholeBoard`. */
export const CAUSES = ['weakGroups', 'kills', 'races', 'ladders', 'captures', 'wholeBoard'] as const;
export type Cause = (typeof CAUSES)[number];

/** Each kind of mistake, with its cause. */
export const CAUSE_OF = {
  /** The player answered at a group of their own, and wrongly. */
  groupDied: 'weakGroups',
  /** The group needed a move, and the player went elsewhere. */
  leftToDie: 'weakGroups',
  /** Stones that could have been saved from capture. */
  stonesLost: 'weakGroups',
  /** The same, where the answer joins them to their friends. */
  cutAllowed: 'weakGroups',
  /** The move took a liberty or an eye from stones of the player's own that were safe. */
  selfAtari: 'weakGroups',
  killMissed: 'kills',
  raceLost: 'races',
  captureMissed: 'captures',
  doubleAtariMissed: 'captures',
  /** Stones ran in a ladder that they could not get out of. */
  vainLadder: 'ladders',
  /** Stones were chased in a ladder that fails. */
  brokenLadder: 'ladders',
  /** A loss that turns no stones: direction, the opening or the endgame. */
  pointsLost: 'wholeBoard',
} as const satisfies Record<string, Cause>;
export type Kind = keyof typeof CAUSE_OF;

/** A mistake in a game, which Review shows as a mark. Its points are those of the position just before it. */
export interface Finding {
  readonly kind: Kind;
  /** The number of the move that was the mistake, from 1. */
  readonly move: number;
  readonly colour: Colour;
  readonly played: Point;
  /** The better moves, the best first. None where nearly any other would have done, or we know none to trust. */
  readonly answers: readonly Point[];
  /** What the best answer leads to, or with no answer the move played: `colour` first, then in turn. May be empty. */
  readonly line: readonly Point[];
  /** The stones that were there to be taken or saved, all of one colour. None for `pointsLost`. */
  readonly stones: readonly Point[];
  /** About how many points it cost. */
  readonly stake: number;
  /** Whether the reader proved both that the move played fails and that another works. If not, it is an estimate. */
  readonly proved: boolean;
  /**
   * What the reader was asked, or null for an estimate. Where there are answers, it is the player's question before
   * the move. Otherwise it is the opponent's, after it.
   */
  readonly question: Question | LifeQuestion | null;
  /** For an estimate that is KataGo's, the name of its network. `line` is then KataGo's too. */
  readonly network?: string;
}

/** A finding as the library takes it. */
export interface FoundProblem extends Finding {
  /** Its problem's id, or one of the same form if it has none. "Not a mistake" is kept under it. */
  readonly id: string;
  /** Null if it cannot be drilled. */
  readonly problem: SearchProblem | null;
}

export interface GameScan {
  /** The largest stake first. */
  readonly findings: readonly FoundProblem[];
  /** The moves that each side played, passes aside. */
  readonly blackMoves: number;
  readonly whiteMoves: number;
}

/** What a source of judgement says of a position: our terrain, or an outside engine. */
export interface Appraisal {
  /** Black's lead in points. Only its changes matter, so komi may be in it or not. */
  readonly lead: number;
  /** For each point, from 100 (surely Black's) to -100 (surely White's). */
  readonly ownership: readonly number[];
  /** The best moves for the side to play, the best first. The terrain knows none. */
  readonly best: readonly Point[];
}
