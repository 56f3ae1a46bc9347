import { Board } from '../board/board.ts';
import type { Colour } from '../board/colour.ts';
import { distance, PASS, type Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { play } from '../board/rules.ts';
import { instinctOf } from '../instinct/instinct.ts';
import { HISTORY } from '../instinct/sight.ts';
import { applySetup, mainLine, moveOf, sizeOf } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import { believe, groundsOf, type Grounds } from '../terrain/model/estimate.ts';
import { FULL } from '../terrain/model/terms.ts';
import type { Appraisal } from './finding.ts';

/** A move of the main line. Its index in the game is one less than its number. */
export interface Turn {
  readonly number: number;
  readonly colour: Colour;
  readonly point: Point;
  readonly before: Position;
  readonly after: Position;
  readonly captured: number;
  readonly isLegal: boolean;
}

/** No real game is longer, and the scan of a record that is must still end soon. */
const MOST_MOVES_SCANNED = 1000;

export function turnsOf(root: GameNode): Turn[] {
  const board = new Board(sizeOf(root));
  const turns: Turn[] = [];
  for (const node of mainLine(root)) {
    applySetup(board, node);
    const move = moveOf(board, node);
    if (!move) continue;
    const [last, now] = [turns.at(-1)?.after, board.toPosition()];
    // Unless stones were set up in between, one object serves both turns, and so does what is worked out for it.
    const before = last?.cells.every((cell, point) => cell === now.cells[point]) ? last : now;
    const isLegal = board.play(move.colour, move.point) === null;
    const number = turns.length + 1;
    turns.push({
      ...move,
      number,
      before,
      after: board.toPosition(),
      captured: board.captured.length,
      isLegal,
    });
    if (number === MOST_MOVES_SCANNED) break;
  }
  return turns;
}

/** How far a turn was played from the nearest of some stones. A pass is far from everything. */
export const stepsFrom = ({ before, point }: Turn, stones: readonly Point[]): number =>
  point === PASS ? Infinity : Math.min(...stones.map((stone) => distance(before, stone, point)));

/** A move this near some stones is a try at their fight. */
export const TRY_STEPS = 2;

/** With no more stones than this, the terrain has little to go on, and even a plain escape takes long to read. */
const SPARSE_STONES = 40;

export const isSparse = ({ cells }: Position): boolean => cells.filter(Boolean).length <= SPARSE_STONES;

/** A move that is illegal there, or not known, changes nothing. */
export function withMove(position: Position, colour: Colour, point: Point | null): Position {
  const outcome = play({ ...position, ko: null }, colour, point ?? PASS);
  return outcome.legal ? outcome.position : position;
}

/** A stone has changed hands if its ownership moves by this much, of 200. */
const TURNED = 80;

/** The stones, of either colour, that are markedly less a side's in one appraisal than in another. */
export const stonesTurned = (
  { cells }: Position,
  side: Colour,
  better: Appraisal,
  worse: Appraisal,
): Point[] =>
  [...cells.keys()].filter(
    (point) => cells[point] && side * (better.ownership[point] - worse.ownership[point]) >= TURNED,
  );

const appraisalOf = (ownership: readonly number[]): Appraisal => ({
  lead: ownership.reduce((sum, value) => sum + value, 0) / FULL,
  ownership,
  best: [],
});

/** The terrain's appraisal, by area. It takes the fate of `stones` as given. */
export function appraise(position: Position, stones: readonly Point[] = [], isDead = true): Appraisal {
  return appraisalOf(believe(position, new Map(stones.map((stone) => [stone, isDead]))).ownership);
}

/** How far some points are a side's, from 1 to -1. */
export const holdOf = ({ ownership }: Appraisal, side: Colour, points: readonly Point[]): number =>
  (side * points.reduce((sum, point) => sum + ownership[point], 0)) / (FULL * points.length);

/** A game's main line, and the course of its terrain. Position i is the one before turn i. */
export class Game {
  readonly turns: readonly Turn[];
  readonly #appraisals: (Appraisal & Grounds)[] = [];
  readonly #instincts: (readonly number[])[] = [];

  constructor(turns: readonly Turn[]) {
    this.turns = turns;
  }

  /** An index beyond either end stands for that end. */
  appraisalAt(asked: number): Appraisal & Grounds {
    const { turns } = this;
    const index = Math.max(0, Math.min(asked, turns.length));
    if (index in this.#appraisals) return this.#appraisals[index];
    const grounds = groundsOf(turns.at(index)?.before ?? turns[index - 1].after);
    return (this.#appraisals[index] = { ...grounds, ...appraisalOf(grounds.ownership) });
  }

  /** For each point, the chance that a professional would have played a turn there. */
  instinctAt(index: number): readonly number[] {
    const { before, colour } = this.turns[index];
    const history = this.turns.slice(Math.max(0, index - HISTORY), index).map(({ point }) => point);
    return (this.#instincts[index] ??= instinctOf(before, colour, history.reverse()));
  }

  holdAt(index: number, side: Colour, points: readonly Point[]): number {
    return holdOf(this.appraisalAt(index), side, points);
  }
}
