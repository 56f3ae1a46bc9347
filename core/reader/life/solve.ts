import { PASS, type Point } from '../../board/point.ts';
import type { Verdict } from '../question.ts';
import { koMoves, lifeMainLine, winningMove } from './line.ts';
import type { LifeCategory, Status } from './question.ts';
import type { LifeReader } from './reader.ts';
import { tagsOf, type LifeTag } from './technique.ts';

export interface LifeSolution {
  readonly verdict: Verdict;
  readonly status: Status | null;
  /** The first moves that work, the main line's first. Where the best is a ko, those that make the best ko. */
  readonly moves: readonly Point[];
  /** False if some first move could not be read out. */
  readonly isComplete: boolean;
  readonly line: readonly Point[];
  readonly category: LifeCategory;
  readonly tags: readonly LifeTag[];
  readonly nodes: number;
}

/** Refuting every other first move may take this many times the nodes of the proof, or at least so many. */
const LISTING_SHARE = 4;
const LISTING_NODES = 60_000;
/** Kept back from the listing, for the line. */
const LINE_NODES = 30_000;

/** The moves that get the side to play its best result: a clean one, else a ko that it takes first, else any ko. */
function bestMoves(reader: LifeReader, isKo: boolean): { moves: Point[]; isComplete: boolean } {
  const most = Math.max(LISTING_NODES, LISTING_SHARE * reader.nodes);
  if (isKo) return koMoves(reader, most);
  const first = winningMove(reader);
  const { moves, isComplete } = reader.winningMoves(reader.threats(false), most);
  return {
    moves: [...new Set([...(first === null || first === PASS ? [] : [first]), ...moves])],
    isComplete,
  };
}

/** Everything that the reader has to say of its position. */
export function solveLife(reader: LifeReader): LifeSolution {
  const { question } = reader;
  const outcome = reader.outcome();
  const verdict = reader.verdict();
  const status = reader.status();
  const isWon = outcome === 'win' || outcome === 'ko';
  const { moves, isComplete } = isWon
    ? bestMoves(reader, outcome === 'ko')
    : { moves: [], isComplete: outcome === 'loss' };
  reader.budget = Math.max(reader.budget, LINE_NODES);
  const line = outcome === 'unknown' ? [] : lifeMainLine(reader, moves.at(0));
  const tags = isWon ? tagsOf(question, [...reader.line, ...line], status, reader.line.length) : [];
  const category = question.enclosure.isRace ? 'semeai' : 'life-and-death';
  return { verdict, status, moves, isComplete, line, category, tags, nodes: reader.nodes };
}
