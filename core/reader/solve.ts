import { opposite, type Colour } from '../board/colour.ts';
import type { Point } from '../board/point.ts';
import type { Position } from '../board/position.ts';
import { Fault } from '../fault.ts';
import { readLadder } from './ladder.ts';
import { captureLine, lineFor } from './line.ts';
import { readPaper } from './paper.ts';
import { goalOf, successOf, type Category, type Effort, type Question, type Verdict } from './question.ts';
import { read, workingMoves } from './reader.ts';
import { nameLine, type Tag, type Technique } from './technique.ts';

export interface Solution {
  /** The target's fate, under either goal. */
  readonly verdict: Verdict;
  /** Every first move that reaches the goal, the main line's first. In a ko, the move that makes it. */
  readonly moves: readonly Point[];
  readonly line: readonly Point[];
  /** Null where there is no capture to name. An escape takes the name of the capture that it prevents. */
  readonly category: Category | null;
  readonly tags: readonly Tag[];
  /** The positions that the reader visited to reach the verdict. */
  readonly nodes: number;
}

/** The technique with which the attacker would capture if he moved first, if he could. */
function threatenedTechnique(
  { position, toPlay, targets }: Question,
  effort: Effort = 'normal',
): Technique | null {
  const attack = { position: { ...position, ko: null }, toPlay: opposite(toPlay), targets };
  if (read(attack, effort).verdict !== 'captures') return null;
  return nameLine(attack, captureLine(attack, effort));
}

/** Everything that the engine has to say of a question. Throws a `Fault` for a bad target or position. */
export function solve(question: Question, effort: Effort = 'normal'): Solution {
  const { verdict, nodes } = read(question, effort);
  const goal = goalOf(question);
  const working = verdict === successOf(goal) ? workingMoves(question, effort) : [];
  const line = lineFor(question, verdict, effort, working);
  const first = verdict === 'ko' || working.includes(line[0]) ? line.slice(0, 1) : [];
  const moves = [...new Set([...first, ...working])];
  const captured = verdict === 'captures' ? nameLine(question, line) : null;
  const technique = goal === 'escape' ? (threatenedTechnique(question, effort) ?? captured) : captured;
  return { verdict, moves, line, category: technique?.category ?? null, tags: technique?.tags ?? [], nodes };
}

/** What the paper's reader says, faults included: one move at most, and the line that its search expects. */
export function solveByPaper(question: Question): Solution {
  const { verdict, move, line, nodes } = readPaper(question);
  const technique = verdict === 'captures' ? nameLine(question, line) : { category: null, tags: [] };
  return { verdict, moves: move === null ? [] : [move], line, ...technique, nodes };
}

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
