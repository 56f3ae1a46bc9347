import type { Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { SearchProblem } from '../problem/problem.ts';

/**
 * A self-atari fills a liberty of its own safe stones, which are then caught. A vain ladder is run by stones that
 * cannot get out of it; a broken one is chased although it fails.
 */
export const MISSES = [
  'capture',
  'escape',
  'doubleAtari',
  'selfAtari',
  'vainLadder',
  'brokenLadder',
] as const;
export type Miss = (typeof MISSES)[number];

/** A mistake in a game. Its points are those of the position just before it. */
export interface Finding {
  readonly miss: Miss;
  /** The number of the move that was the mistake, from 1. */
  readonly move: number;
  readonly colour: Colour;
  readonly played: Point;
  /** The moves that work, the best first. None for a ladder or a self-atari, where the right move was elsewhere. */
  readonly answers: readonly Point[];
  /** What the best answer leads to, or else the move played: `colour` first, and then in turn. */
  readonly line: readonly Point[];
  /** The stones that were there to be taken or saved. */
  readonly stones: readonly Point[];
  /** About how many points hung on them, with the groups that they cut apart. */
  readonly stake: number;
}

export interface FoundProblem extends Finding {
  readonly problem: SearchProblem;
}

export interface GameScan {
  /** The largest stake first. */
  readonly findings: readonly FoundProblem[];
  /** The moves that each side played, passes aside. */
  readonly blackMoves: number;
  readonly whiteMoves: number;
}
