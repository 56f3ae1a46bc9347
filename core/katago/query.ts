import { Board } from '../board/board.ts';
import { BLACK, opposite, WHITE, type Colour } from '../board/colour.ts';
import { makeVertex, type Point, type Size } from '../board/point.ts';
import { stonesOf, type Move } from '../board/position.ts';
import { Fault } from '../fault.ts';
import { digest } from '../problem/id.ts';
import { gameInfo, type GameInfo } from '../record/info.ts';
import { Line, type Step } from '../record/line.ts';
import { applySetup, hasSetup, mainLine } from '../record/replay.ts';
import type { GameNode } from '../record/tree.ts';
import { RULE_SETS, rulesNamed, scoringAt, type Rules } from '../terrain/scoring.ts';
import type { Analyses, KeyedAnalyses } from './analysis.ts';

/** The most that every version of KataGo takes, either way. */
export const MAX_KOMI = 150;
/** Several times the longest game. Each query repeats the moves before it. */
export const MAX_MOVES = 2000;

const ALLOW_SUICIDE: readonly Rules[] = ['ing', 'newZealand', 'trompTaylor'];

/** A position as KataGo is asked about it: the stones that were set up, and the moves since. */
export interface KataGoQuery extends Size {
  readonly rules: Rules;
  /** With White's points for a handicap, and any prisoners from before the setup. */
  readonly komi: number;
  readonly black: readonly Point[];
  readonly white: readonly Point[];
  readonly first: Colour;
  readonly moves: readonly Move[];
}

/** A line's position after some number of moves, with any setup that comes before the next. */
export interface Stop {
  /** Stands for the query and for all that led to it, so a result that is kept under it cannot outlast a change. */
  readonly key: string;
  readonly query: KataGoQuery;
  /** The move that was played next. */
  readonly next: Move | null;
}

function checkTerms({ rules, komi }: GameInfo): void {
  if (rules !== null && rulesNamed(rules) === null) {
    const message = `KataGo does not know the rules "${rules}". Name others in the game's information.`;
    throw new Fault('katago.rules', message, { rules });
  }
  if (komi !== null) checkKomi(komi);
}

function checkKomi(komi: number): number {
  if (Number.isInteger(2 * komi) && Math.abs(komi) <= MAX_KOMI) return komi;
  const message = `KataGo cannot use a komi of ${komi}: it takes whole and half points, up to ${MAX_KOMI}.`;
  throw new Fault('katago.komi', message, { komi, most: MAX_KOMI });
}

const BROKEN_RULES = {
  occupied: 'is on another stone',
  ko: 'retakes a ko at once',
  suicide: 'is suicide',
};

function playLegally(board: Board, { colour, point }: Move, move: number, rules: Rules): void {
  const violation = board.play(colour, point);
  if (!violation || (violation === 'suicide' && board.lost.length > 1 && ALLOW_SUICIDE.includes(rules)))
    return;
  const vertex = makeVertex(board, point);
  const message = `KataGo cannot follow this game: move ${move}, at ${vertex}, ${BROKEN_RULES[violation]}.`;
  throw new Fault('katago.illegalMove', message, { move, vertex, violation });
}

/** KataGo is told of no handicap bonus, and sees no prisoners in a setup, so both go into the komi. */
function setUp(board: Board, info: GameInfo, step: Step, first: Colour): KataGoQuery {
  const { rules, komi, handicap, prisoners } = scoringAt(info, step);
  const { method, freeStones } = RULE_SETS[rules];
  const extra = method === 'area' ? Math.max(0, handicap - freeStones) : prisoners.white - prisoners.black;
  const position = board.toPosition();
  const [black, white] = [stonesOf(position, BLACK), stonesOf(position, WHITE)];
  const { width, height } = board;
  return { width, height, rules, komi: checkKomi(komi + extra), black, white, first, moves: [] };
}

/** Libraries store analyses under these keys, so this must never change. */
function keyOf(last: Stop | undefined, setup: KataGoQuery | null): string {
  const terms = setup && [
    setup.width,
    setup.height,
    setup.rules,
    setup.komi,
    setup.black,
    setup.white,
    setup.first,
  ];
  return digest(JSON.stringify([last?.key, last?.next?.colour, last?.next?.point, terms]));
}

/**
 * One stop for each number of moves, from none to all. A setup, or a move out of turn, starts the history afresh.
 * Throws a fault if KataGo cannot take the game.
 */
export function stopsOf({ nodes, steps, size }: Line): Stop[] {
  const info = gameInfo(nodes[0]);
  checkTerms(info);
  if (steps[steps.length - 1].number > MAX_MOVES)
    throw new Fault('katago.tooLong', `KataGo reviews games of up to ${MAX_MOVES} moves.`, {
      most: MAX_MOVES,
    });

  const board = new Board(size);
  const stops: Stop[] = [];
  let isSetUp = false;
  const stop = (before: Step, toPlay: Colour, next: Move | null): Stop => {
    const last = stops.at(-1);
    const played = last?.next;
    const goesOn = played && !isSetUp && toPlay === opposite(played.colour);
    const query = goesOn
      ? { ...last.query, moves: [...last.query.moves, played] }
      : setUp(board, info, before, toPlay);
    isSetUp = false;
    return { key: keyOf(last, goesOn ? null : query), query, next };
  };

  const opening = { ...steps[0], prisoners: { black: 0, white: 0 } };
  steps.forEach(({ node, move, number }, index) => {
    if (hasSetup(node)) {
      applySetup(board, node);
      isSetUp = true;
    }
    if (!move) return;
    stops.push(stop(steps[index - 1] ?? opening, move.colour, move));
    playLegally(board, move, number, stops[0].query.rules);
  });
  const end = steps[steps.length - 1];
  return [...stops, stop(end, end.toPlay, null)];
}

/** None if KataGo cannot take the game. */
export function stopsIfTaken(line: Line): Stop[] {
  try {
    return stopsOf(line);
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

/** What is known of a record's main line as it now is. */
export const analysesOf = (root: GameNode, known: KeyedAnalyses): Analyses =>
  Object.keys(known).length === 0 ? [] : stopsIfTaken(new Line(mainLine(root))).map(({ key }) => known[key]);
