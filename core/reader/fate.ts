import { opposite, type Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { Fault } from '../fault.ts';
import { readLadder } from './ladder.ts';
import { lineFor } from './line.ts';
import type { Category, Question, Verdict } from './question.ts';
import { read } from './reader.ts';
import { solve } from './solve.ts';

export interface BestPlay {
  readonly toPlay: Colour;
  readonly verdict: Verdict;
  readonly line: readonly Point[];
}

/** What becomes of a chain, whichever side moves first. */
export interface ChainFate {
  readonly attack: BestPlay;
  /** Null where the chain needs no defence, or the attack could not be read out. */
  readonly defence: BestPlay | null;
  readonly category: Category | null;
  /** The stone that spoils a ladder which would otherwise capture it. */
  readonly breaker: Point | null;
}

export function fateOf(position: Position, stone: Point): ChainFate {
  const owner = position.cells[stone];
  if (!owner) throw new Fault('no-stone', 'There is no stone on that point.');
  const question = (toPlay: Colour): Question => ({ position, toPlay, targets: [stone] });
  const toPlay = opposite(owner);
  const { verdict, line, category } = solve(question(toPlay));
  if (verdict === 'captures' || verdict === 'ko') {
    const saving = read(question(owner)).verdict;
    const defence = { toPlay: owner, verdict: saving, line: lineFor(question(owner), saving, 'normal') };
    return { attack: { toPlay, verdict, line }, defence, category, breaker: null };
  }
  const { path, breaker } = readLadder(question(toPlay));
  return {
    attack: { toPlay, verdict, line: breaker === null ? line : path },
    defence: null,
    category,
    breaker,
  };
}
